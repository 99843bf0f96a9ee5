// The one modal panel, a sheet on a phone and a card on a desk.

import { t } from "../texts/texts.js";
import { iconButton } from "./controls.js";
import { el, release } from "./dom.js";
import { absorbSecondTap } from "./double-tap.js";

/** @import { Child } from "./dom.js" */
/** @typedef {{ body: Child[], foot?: Child[] }} Content  The buttons in the `foot` stay in view while the body scrolls. */
/**
 * What a panel is: a function from its data to its elements.
 * @template D
 * @typedef {(data: D, kept: Record<string, any>, redraw: () => void) => Content} Panel  `kept` lasts while it is open,
 *   for the fields that the player types in.
 */

export class Dialog {
  #dialog = el("dialog", { class: "panel", "aria-labelledby": "panel-title" });
  #title = el("h2", { id: "panel-title", tabindex: -1, autofocus: true });
  #onClose;
  #content = el("div");
  #body = el("div", { class: "panel-body", tabindex: 0, role: "group", "aria-labelledby": "panel-title" });
  #foot = el("div", { class: "panel-foot" });
  #name = "";
  /** @type {Record<string, any>} */
  #kept = {};

  /** @param {() => unknown} onClose  The player has closed it. */
  constructor(onClose) {
    const dialog = this.#dialog;
    let isPressOnBackdrop = false;
    this.#onClose = onClose;
    const end = el("div");
    this.#body.append(this.#content, end);
    // The styles show a sign for as long as there is more below.
    const onEnd = (/** @type {IntersectionObserverEntry[]} */ seen) =>
      this.#body.classList.toggle("has-more", !seen.at(-1)?.isIntersecting);
    new IntersectionObserver(onEnd, { root: this.#body, rootMargin: "12px" }).observe(end);
    // "close" comes too late for a quick next key, and "cancel" does not always come.
    dialog.addEventListener("cancel", onClose);
    dialog.addEventListener("close", () => this.#name && !dialog.open && onClose());
    // Only a press that also began on the backdrop closes: selecting text may end there.
    dialog.addEventListener("pointerdown", ({ target }) => {
      isPressOnBackdrop = target === dialog;
    });
    dialog.addEventListener("click", ({ target }) => isPressOnBackdrop && target === dialog && onClose());
    document.body.append(dialog);
  }

  /**
   * @template D
   * @param {string} name  Its title is the text `<name>.title`.
   * @param {Panel<D>} panel
   * @param {D} data
   * @param {boolean} isAllNew  Whether even the parts that seem the same must be drawn anew.
   */
  show(name, panel, data, isAllNew) {
    const dialog = this.#dialog;
    const isOpening = name !== this.#name;
    const focused = document.activeElement?.getAttribute("data-name");
    const scrollTop = isOpening ? 0 : this.#body.scrollTop;
    if (isOpening) this.#kept = {};
    this.#name = dialog.dataset.panel = name;
    const { body, foot } = panel(data, this.#kept, () => this.show(name, panel, data, true));
    this.#title.textContent = t(`${name}.title`);
    refill(this.#content, body, isOpening || isAllNew);
    refill(this.#foot, foot ?? [], isOpening || isAllNew);
    if (isOpening) {
      const close = iconButton("close", "close", this.#onClose);
      dialog.replaceChildren(el("div", { class: "panel-head" }, this.#title, close), this.#body);
      if (foot) dialog.append(this.#foot);
      if (!dialog.open) dialog.showModal();
      this.#title.focus();
      absorbSecondTap(dialog);
    } else if (focused && !dialog.contains(document.activeElement)) {
      /** @type {HTMLElement | null} */ (dialog.querySelector(`[data-name="${focused}"]`))?.focus({
        preventScroll: true,
      });
    }
    this.#body.scrollTop = scrollTop;
  }

  hide() {
    if (!this.#name) return;
    this.#name = "";
    this.#dialog.close();
    refill(this.#content, [], true);
    this.#dialog.replaceChildren();
    absorbSecondTap();
  }
}

/**
 * A part that is the same as before stays, so that it is not swapped under a finger and an open list does not close.
 * @type {(parent: HTMLElement, children: Child[], isAllNew: boolean) => void}
 */
function refill(parent, children, isAllNew) {
  const canvases = [...parent.querySelectorAll("canvas")];
  const before = [...parent.childNodes];
  // A field that is kept from one drawing to the next is not moved, which would take the keyboard from it.
  const fresh = children.flatMap((child) => (typeof child === "string" ? new Text(child) : child || []));
  const wanted = fresh.map((node) => {
    const same = isAllNew ? -1 : before.findIndex((old) => old !== node && old.isEqualNode(node));
    return same < 0 ? node : before.splice(same, 1)[0];
  });
  for (const old of [...parent.childNodes]) if (!wanted.includes(old)) old.remove();
  for (const [index, node] of wanted.entries()) {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  }
  for (const canvas of canvases) if (!canvas.isConnected) release(canvas);
}
