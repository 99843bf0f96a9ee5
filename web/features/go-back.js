// Holding Undo: the ways further back, each scored as that many undos.

import { currentMode, gameAt } from "../session/mode.js";
import { isEngineReady, session, showNotReady } from "../session/session.js";
import { t } from "../texts/texts.js";
import { item, items, twoLines } from "../ui/controls.js";
import { closing, isPanelOpen, openPanel } from "../ui/dialog.js";
import { button, find } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { commands } from "./commands.js";

const HOLD_MS = 500;

const undo = find("[data-action=undo]");
let timer = 0;
/** The click that ends a hold must neither undo nor press what has come up under the finger. */
let isHeld = false;

async function offer() {
  clearTimeout(timer);
  if (!currentMode().showsGame || isPanelOpen() || !session.view?.canUndo) return;
  isHeld = true;
  if (!isEngineReady()) return showNotReady();
  const targets = await currentMode().ask("undo_targets", {});
  const { key } = session.view;
  const way = (/** @type {(typeof targets)[0]} */ { before, index, undos }) => {
    const label = [icon("undo"), twoLines(t(`back.${before}`), t("back.undos", { n: undos }))];
    const run = closing(() => gameAt(key).ask("rewind", { key, index }));
    return button(`before-${before}`, label, run, { class: "item" });
  };
  openPanel("back", () => [items(...targets.map(way), item("review", closing(commands.review)))]);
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
  if (!isHeld) offer();
});
const letGo = () => {
  isHeld = false;
};
for (const type of ["pointerdown", "keydown"]) addEventListener(type, letGo, true);
addEventListener(
  "click",
  (event) => {
    if (isHeld && event.detail) event.stopPropagation();
    letGo();
  },
  true,
);
