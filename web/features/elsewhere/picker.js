// The picking mode's sheet. In a game that is played elsewhere, the player picks each card that comes.

import { emit, on } from "../../session/events.js";
import { currentMode } from "../../session/mode.js";
import { ask, session } from "../../session/session.js";
import { onSettings } from "../../settings.js";
import { announce } from "../../table/access/announce.js";
import { t } from "../../texts/texts.js";
import { button, el, find, setText } from "../../ui/dom.js";
import { andAbsorbSecondTap } from "../../ui/double-tap.js";
import { dismissMessage, showMessage } from "../../ui/notice.js";
import { Keypad, typingField } from "./keypad.js";

/** The position that was last asked about. */
let asked = "";

const question = el("h2", { id: "picker-title" });
const typed = typingField();
const keypad = new Keypad((face) => andAbsorbSecondTap(() => pick(face))());
const back = button("unpick", "⌫", () => pick(""));
const form = el("form", { submit }, question, typed);
const sheet = el(
  "section",
  { id: "picker", class: "sheet keypad", "aria-labelledby": "picker-title", hidden: true },
  form,
  el("div", { class: "suits" }, ...keypad.suitKeys),
  el("div", { class: "ranks" }, ...keypad.rankKeys, back),
);

find("#notice").before(sheet);
on("gameView", ({ arrival }) => {
  if (arrival) typed.value = "";
});
on("view", askCard);
on("mode", askCard);
onSettings(askCard);

/** @param {Event} event */
async function submit(event) {
  event.preventDefault();
  if (typed.value.trim() && (await pick(typed.value))) typed.value = "";
}

/** @param {string} cards */
async function pick(cards) {
  dismissMessage();
  const { problem } = await ask("pick", { key: session.view?.key ?? "", cards });
  const mode = currentMode();
  const change = { name: "change-card", text: "picker.change", run: () => pick("") };
  if (problem && problem.code !== "moved_on") emit("gameRefused", { problem });
  else if (mode.name === "play" && session.view?.canUnpick) showMessage(mode.position, "picker.done", [change]);
  return !problem;
}

export function askCard() {
  const { asks, canUnpick, key = "" } = { ...session.view };
  const wasHidden = sheet.hidden;
  const hadFocus = sheet.contains(document.activeElement);
  sheet.hidden = currentMode().name !== "picking";
  if (sheet.hidden && hadFocus) find("#columns [tabindex='0']").focus({ preventScroll: true });
  if (!asks || sheet.hidden) return;
  setText(question, t("picker.question", { column: asks.column + 1 }));
  Object.assign(typed, { placeholder: t("picker.type"), ariaLabel: t("picker.type") });
  keypad.show({ choices: asks.unseen, suits: asks.suits });
  Object.assign(back, { ariaDisabled: String(!canUnpick), ariaLabel: t("picker.change") });
  if (wasHidden && matchMedia("(pointer: fine)").matches) typed.focus({ preventScroll: true });
  if (asked !== key) announce(question.textContent);
  asked = key;
}
