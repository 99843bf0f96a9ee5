// The one modal panel, a sheet on a phone and a card on a desk.

import { onSettings } from "../settings.js";
import { t } from "../texts/texts.js";
import { button, el } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Child } from "./dom.js" */

const dialog = el("dialog", { class: "panel", "aria-labelledby": "panel-title" });
let shown = new AbortController();
let redrawShown = () => {};
let isPressOnBackdrop = false;

document.body.append(dialog);
onSettings(() => redrawShown());
dialog.addEventListener("close", () => dialog.open || closePanel());
// Only a press that also began on the backdrop closes: selecting text may end there.
dialog.addEventListener("pointerdown", ({ target }) => {
  isPressOnBackdrop = target === dialog;
});
dialog.addEventListener("click", ({ target }) => {
  if (isPressOnBackdrop && target === dialog) closePanel();
});

export const isPanelOpen = () => dialog.open;
export const onPanelOpening = (/** @type {() => void} */ listener) => dialog.addEventListener("opening", listener);

/**
 * @param {string} name  Its title is the text `<name>.title`.
 * @param {() => Child[]} content
 * @param {() => Child} [footer]  Stays in view while the content scrolls.
 * @returns {{ redraw: () => void, signal: AbortSignal }} The signal aborts when the panel goes.
 */
export function openPanel(name, content, footer) {
  dialog.dispatchEvent(new Event("opening"));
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
    foot?.replaceChildren(...[footer?.() || []].flat());
    body.scrollTop = scrollTop;
    const again = focused && dialog.querySelector(`[data-name="${focused}"]`);
    if (again instanceof HTMLElement) again.focus({ preventScroll: true });
  }

  dialog.dataset.panel = name;
  dialog.replaceChildren(el("div", { class: "panel-head" }, title, close), body, foot ?? "");
  redrawShown = redraw;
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
