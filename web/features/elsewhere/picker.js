// The picking mode's sheet. In a game that is played elsewhere, the player picks each card that comes.

import { send } from "../../session/commands.js";
import { listedCommands } from "../../session/session.js";
import { announce } from "../../table/access/announce.js";
import { t } from "../../texts/texts.js";
import { sender } from "../../ui/controls.js";
import { el, find, setText } from "../../ui/dom.js";
import { andAbsorbSecondTap } from "../../ui/double-tap.js";
import { addToDock } from "../../ui/sheet.js";
import { Keypad, typingForm } from "./keypad.js";

/** @type {import("../../ui/sheet.js").Sheet<import("../../generated/messages.js").CardQuestion>} */
export function picker(signal) {
  const question = el("h2", { id: "picker-title" });
  const { form, typed } = typingForm(question, (cards) => cards.trim() && send("pick", cards));
  const keypad = new Keypad((face) => andAbsorbSecondTap(() => send("pick", face))());
  const back = sender("unpick", "⌫", ["unpick"]);
  const sheet = el(
    "section",
    { id: "picker", class: "sheet keypad", "aria-labelledby": "picker-title" },
    form,
    el("div", { class: "suits" }, ...keypad.suitKeys),
    el("div", { class: "ranks" }, ...keypad.rankKeys, back),
  );
  let askedAt = "";
  signal.addEventListener("abort", () => {
    if (sheet.contains(document.activeElement)) find("#columns [tabindex='0']").focus({ preventScroll: true });
  });
  addToDock(signal, sheet);
  if (matchMedia("(pointer: fine)").matches) typed.focus({ preventScroll: true });

  return ({ key, column, unseen, suits }) => {
    setText(question, t("picker.question", { column: column + 1 }));
    Object.assign(typed, { placeholder: t("picker.type"), ariaLabel: t("picker.type") });
    keypad.show({ choices: unseen, suits });
    Object.assign(back, { ariaDisabled: String(!listedCommands()?.includes("unpick")), ariaLabel: t("picker.change") });
    if (askedAt === key) return;
    askedAt = key;
    announce(question.textContent);
  };
}
