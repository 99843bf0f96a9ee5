// Holding Undo: the ways further back, each scored as that many undos.

import { send } from "../session/commands.js";
import { listedCommands, shownPanel } from "../session/session.js";
import { t } from "../texts/texts.js";
import { item, items, sender, twoLines } from "../ui/controls.js";
import { find } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

const HOLD_MS = 500;

/** @type {import("../ui/dialog.js").Panel<import("../generated/messages.js").UndoTarget[]>} */
export function back(targets) {
  const ways = targets.map(({ before, index, undos }) => {
    const label = [icon("undo"), twoLines(t(`back.${before}`), t("back.undos", { n: undos }))];
    return sender(`before-${before}`, label, ["rewind", index], { class: "item" });
  });
  return { body: [items(...ways, item("review"))] };
}

export function listenForHeldUndo() {
  const undo = find("[data-action=undo]");
  let timer = 0;
  /** The click that ends a hold must neither undo nor press what has come up under the finger. */
  let isHeld = false;

  function offer() {
    clearTimeout(timer);
    if (isHeld || shownPanel() || !listedCommands()?.includes("goBack")) return;
    isHeld = true;
    send("goBack");
  }

  /** @param {UIEvent} event */
  function letGo(event) {
    if (isHeld && event.type === "click" && event.detail) event.stopPropagation();
    isHeld = false;
  }

  undo.addEventListener("pointerdown", () => {
    timer = window.setTimeout(offer, HOLD_MS);
  });
  for (const type of ["pointerup", "pointerleave", "pointercancel"]) {
    undo.addEventListener(type, () => clearTimeout(timer));
  }
  // A right click, the keyboard's menu key, and Android's own long press.
  undo.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    offer();
  });
  for (const type of /** @type {const} */ (["pointerdown", "keydown", "click"])) addEventListener(type, letGo, true);
}
