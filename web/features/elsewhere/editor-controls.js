// The editor's controls: a sheet with the question and the keys that answer it, and a head in the counters' place.

import { leaveMode } from "../../session/mode.js";
import { onSettings } from "../../settings.js";
import { shortName } from "../../texts/cards.js";
import { t } from "../../texts/texts.js";
import { button, el, find, keepingFocus, setText } from "../../ui/dom.js";
import { andAbsorbSecondTap } from "../../ui/double-tap.js";
import { icon } from "../../ui/icons.js";
import { faceDownCount } from "./draft.js";
import { Keypad, typingField } from "./keypad.js";

/** @import { EditorState, Key } from "../../generated/messages.js" */

const MOST_NUMBERS = 7;

let redraw = () => {};
onSettings(() => redraw());

/**
 * They stay for as long as the scope lasts. Returns a function that shows a state in them.
 * @param {import("../../session/scope.js").Scope} scope
 * @param {{ press: (key: Key) => Promise<boolean>, finish: () => unknown, chooseGame: () => unknown }} actions
 * @returns {(state: EditorState) => void}
 */
export function showEditorControls(scope, { press, finish, chooseGame }) {
  const game = button("game", "", chooseGame);
  const done = button("done", "", andAbsorbSecondTap(finish));
  const leave = button("leave", icon("close"), andAbsorbSecondTap(leaveMode), { class: "icon-button" });
  const head = el("div", { id: "editor-head" }, game, done, leave);
  const question = el("h2", { id: "editor-title", "aria-live": "polite" });
  const typed = typingField();
  const keypad = new Keypad((value) => press({ op: "card", value }));
  const numbers = Array.from({ length: MOST_NUMBERS }, (_, number) =>
    button(`number-${number}`, String(number), () => press({ op: "number", number })),
  );
  const turner = (/** @type {"previous" | "next"} */ way) =>
    button(`${way}-column`, icon(way), () => press({ op: way }), { class: "icon-button" });
  const asker = (/** @type {string} */ value) => button(`ask-${value}`, "", () => press({ op: "ask", value }));
  const keys = {
    previous: turner("previous"),
    next: turner("next"),
    run_end: asker("run_end"),
    face_down: asker("face_down"),
    deals: asker("deals"),
    erase: button("erase", "⌫", () => press({ op: "erase" })),
  };
  const ranks = el("div", { class: "ranks" }, ...keypad.rankKeys, keys.erase);
  const counts = el("div", { class: "numbers" }, ...numbers);
  const sheet = el(
    "section",
    { id: "editor", class: "sheet keypad", "aria-labelledby": question.id },
    el("form", { submit }, question, typed, keys.previous, keys.next),
    el("div", { class: "suits" }, ...keypad.suitKeys, keys.run_end, keys.face_down, keys.deals),
    el("div", { class: "answers" }, ranks, counts),
  );

  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    const { value } = typed;
    typed.value = "";
    // What was refused comes back to be mended, before anything that has been typed since.
    if (!(await press({ op: "type", value }))) typed.value = value + typed.value;
  }

  /** @param {EditorState} state */
  function draw({ entry, view, numbers: answers, choices, suits, lastCard, fault }) {
    setText(game, t("new.game"));
    setText(done, t("editor.done"));
    done.classList.toggle("primary", !fault);
    leave.ariaLabel = t("close");
    const faceDown = faceDownCount(entry, entry.column);
    const isCounting = answers.length > 0;
    setText(question, t(`editor.${entry.question}`, { column: entry.column + 1, card: shortName(lastCard) }));
    Object.assign(typed, {
      placeholder: isCounting && entry.question === "deals" ? "" : "3 KS-9S 4H",
      ariaLabel: t("editor.type"),
    });
    const followsLastCard = entry.question === "run_end" || !keypad.hasSuit;
    keypad.show({ choices, suits }, followsLastCard ? lastCard[1] : undefined);
    for (const [number, key] of numbers.entries()) key.hidden = !answers.includes(number);
    for (const [name, key] of Object.entries(keys)) key.ariaLabel = t(`editor.key.${name}`);
    const labels = { run_end: "K–2", face_down: String(faceDown), deals: String(view.stock?.length) };
    for (const [name, label] of /** @type {["deals", string][]} */ (Object.entries(labels))) {
      keys[name].replaceChildren(el("b", {}, label), " ", el("small", {}, t(`editor.short.${name}`)));
      keys[name].ariaLabel = `${label} ${t(`editor.short.${name}`)}. ${t(`editor.key.${name}`)}`;
      keys[name].ariaPressed = String(entry.question === name);
    }
    keys.deals.hidden = !view.stock;
    keys.run_end.ariaDisabled = String(!lastCard || lastCard[0] === "A");
    const hadFocus = (isCounting ? ranks : counts).contains(document.activeElement);
    ranks.classList.toggle("resting", isCounting);
    counts.classList.toggle("resting", !isCounting);
    if (hadFocus) (isCounting ? numbers : keypad.rankKeys)[0].focus({ preventScroll: true });
  }

  find("#counters").after(head);
  find("#notice").after(sheet);
  scope.onEnd(() => {
    redraw = () => {};
    for (const part of [head, sheet]) {
      keepingFocus(part, () => part.toggleAttribute("hidden", true));
      part.remove();
    }
  });
  if (matchMedia("(pointer: fine)").matches) typed.focus({ preventScroll: true });
  return (state) => {
    redraw = () => draw(state);
    redraw();
  };
}
