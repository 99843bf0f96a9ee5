// The one modal panel, a sheet on a phone and a card on a desk, and the parts that panels are made of.

import { stopPlayback } from "../features/playback.js";
import VARIANTS from "../generated/variants.js";
import { t } from "../texts/texts.js";
import { variantName } from "../texts/wording.js";
import { button, el } from "./dom.js";
import { icon } from "./icons.js";

/** @typedef {import("./dom.js").Child} Child */

const dialog = el("dialog", { class: "panel", "aria-labelledby": "panel-title" });
let shown = new AbortController();
let isPressOnBackdrop = false;

document.body.append(dialog);
dialog.addEventListener("close", () => dialog.open || closePanel());
// Only a press that also began on the backdrop closes: selecting text may end there.
dialog.addEventListener("pointerdown", ({ target }) => {
  isPressOnBackdrop = target === dialog;
});
dialog.addEventListener("click", ({ target }) => {
  if (isPressOnBackdrop && target === dialog) closePanel();
});

/**
 * @param {string} name  Its title is the text `<name>.title`.
 * @param {() => Child[]} content
 * @param {() => Child} [footer]  Stays in view while the content scrolls.
 * @returns {{ redraw: () => void, signal: AbortSignal }} The signal aborts when the panel goes.
 */
export function openPanel(name, content, footer) {
  stopPlayback();
  shown.abort();
  shown = new AbortController();
  const { signal } = shown;
  const title = el("h2", { id: "panel-title", tabindex: -1, autofocus: true });
  const close = button("close", icon("close"), closePanel, { class: "icon-button" });
  const body = el("div", { class: "panel-body", tabindex: 0, role: "group", "aria-labelledby": "panel-title" });
  const foot = footer && el("div", { class: "panel-foot" });

  function redraw() {
    if (signal.aborted) return;
    const focused = document.activeElement?.getAttribute("data-name");
    const { scrollTop } = body;
    title.textContent = t(`${name}.title`);
    close.ariaLabel = t("close");
    body.replaceChildren(el("div", {}, ...content()));
    foot?.replaceChildren(footer?.() || "");
    body.scrollTop = scrollTop;
    const again = focused && dialog.querySelector(`[data-name="${focused}"]`);
    if (again instanceof HTMLElement) again.focus({ preventScroll: true });
  }

  dialog.dataset.panel = name;
  dialog.replaceChildren(el("div", { class: "panel-head" }, title, close), body, foot ?? "");
  redraw();
  if (!dialog.open) dialog.showModal();
  title.focus();
  return { redraw, signal };
}

export function closePanel() {
  shown.abort();
  dialog.close();
  dialog.replaceChildren();
}

/**
 * Close the panel and then do this, so that its outcome shows on the table.
 * @param {() => unknown} action
 */
export function closing(action) {
  return () => {
    closePanel();
    return action();
  };
}

/**
 * One choice among several, as radio buttons.
 * @template {string} V
 * @param {object} group
 * @param {string} group.name
 * @param {string} group.legend
 * @param {"segments" | "cards" | "swatches"} group.look
 * @param {readonly V[]} group.values
 * @param {V} group.chosen
 * @param {(value: V) => Child[]} group.label
 * @param {(value: V) => void} group.choose
 */
export function choices({ name, legend, look, values, chosen, label, choose }) {
  const options = values.map((value) => {
    const radio = { type: "radio", name, value, "data-name": `${name}-${value}`, checked: value === chosen };
    return el("label", { class: "option" }, el("input", { ...radio, change: () => choose(value) }), ...label(value));
  });
  return el("fieldset", { class: look }, el("legend", {}, legend), el("div", { class: "options" }, ...options));
}

/**
 * @param {string} name  Its texts are `setting.<name>` and `setting.<name>.more`.
 * @param {boolean} checked
 * @param {(checked: boolean) => void} choose
 */
export function toggle(name, checked, choose) {
  const change = (/** @type {{ target: HTMLInputElement }} */ { target }) => choose(target.checked);
  return el(
    "label",
    { class: "toggle" },
    twoLines(t(`setting.${name}`), t(`setting.${name}.more`)),
    el("input", { type: "checkbox", role: "switch", class: "switch", "data-name": name, checked, change }),
  );
}

/**
 * @param {string} main
 * @param {string} more
 */
export function twoLines(main, more) {
  return el("span", { class: "two-lines" }, el("strong", {}, main), " ", el("small", {}, more));
}

/**
 * @param {string} chosen
 * @param {(variant: string) => void} choose
 */
export function variantPicker(chosen, choose) {
  const change = (/** @type {{ target: HTMLSelectElement }} */ { target }) => choose(target.value);
  const options = VARIANTS.map(({ id }) => el("option", { value: id, selected: id === chosen }, variantName(id)));
  return el("select", { class: "picker", "data-name": "variant", "aria-label": t("new.game"), change }, ...options);
}

/** @param {[name: string, value: string | number | null][]} rows  Each label is the text `figure.<name>`. */
export function figures(rows) {
  const tiles = rows.map(([name, value]) =>
    el("div", {}, el("dt", {}, t(`figure.${name}`)), el("dd", { "data-figure": name }, String(value ?? "–"))),
  );
  return el("dl", { class: "figures" }, ...tiles);
}
