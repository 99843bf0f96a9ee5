// The one modal panel, a sheet on a phone and a card on a desk. It opens over the current mode, and closes back to it.

import { emit } from "../session/events.js";
import { Scope } from "../session/scope.js";
import { onSettings } from "../settings.js";
import { t } from "../texts/texts.js";
import { button, el, release } from "./dom.js";
import { absorbSecondTap } from "./double-tap.js";
import { icon } from "./icons.js";

/** @import { Child } from "./dom.js" */

const dialog = el("dialog", { class: "panel", "aria-labelledby": "panel-title" });
/** The scope of the panel that is open. */
let shown = new Scope();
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

/**
 * @param {string} name  Its title is the text `<name>.title`.
 * @param {() => Child[]} content
 * @param {() => Child | Node[]} [footer]  Its buttons, which stay in view while the content scrolls.
 * @returns {{ redraw: () => void, scope: Scope }} The scope ends when the panel goes.
 */
export function openPanel(name, content, footer) {
  const scope = new Scope();
  shown.end();
  shown = scope;
  const title = el("h2", { id: "panel-title", tabindex: -1, autofocus: true });
  const close = button("close", icon("close"), closePanel, { class: "icon-button" });
  const body = el("div", { class: "panel-body", tabindex: 0, role: "group", "aria-labelledby": "panel-title" });
  const foot = footer && el("div", { class: "panel-foot" });

  function redraw() {
    if (scope.hasEnded) return;
    const focused = document.activeElement?.getAttribute("data-name");
    const { scrollTop } = body;
    title.textContent = t(`${name}.title`);
    close.ariaLabel = t("close");
    refill(body, el("div", {}, ...content()));
    foot?.replaceChildren(...[footer?.() || []].flat());
    body.scrollTop = scrollTop;
    const again = focused && dialog.querySelector(`[data-name="${focused}"]`);
    if (again instanceof HTMLElement) again.focus({ preventScroll: true });
  }

  dialog.dataset.panel = name;
  refill(dialog, el("div", { class: "panel-head" }, title, close), body, foot ?? "");
  redrawShown = redraw;
  redraw();
  if (!dialog.open) dialog.showModal();
  emit("panel", null);
  title.focus();
  absorbSecondTap(dialog);
  return { redraw, scope };
}

export function closePanel() {
  shown.end();
  dialog.close();
  refill(dialog);
  absorbSecondTap();
}

/** @type {(parent: HTMLElement, ...children: (Node | string)[]) => void} */
function refill(parent, ...children) {
  const canvases = [...parent.querySelectorAll("canvas")];
  parent.replaceChildren(...children);
  for (const canvas of canvases) if (!canvas.isConnected) release(canvas);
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
