// The picking mode's sheet. In a game that is played elsewhere, the player picks each card that comes.

import { emit, on } from "../../session/events.js";
import { currentMode } from "../../session/mode.js";
import { ask, session } from "../../session/session.js";
import { onSettings } from "../../settings.js";
import { announce } from "../../table/access/announce.js";
import { cardName, shortName } from "../../texts/cards.js";
import { t } from "../../texts/texts.js";
import { button, el, find, setText } from "../../ui/dom.js";
import { andAbsorbSecondTap } from "../../ui/double-tap.js";
import { dismissMessage, showMessage } from "../../ui/notice.js";

const RANKS = [..."A23456789TJQK"];

let suit = "";
/** The position that was last asked about. */
let asked = "";

// The buttons stay the same ones, so that the focus stays from one card to the next.
const question = el("h2", { id: "picker-title" });
const typed = el("input", {
  type: "text",
  class: "text-field",
  "data-name": "typed-cards",
  autocapitalize: "characters",
  autocomplete: "off",
  enterkeyhint: "go",
});
const suits = [..."SHDC"].map((each) => ({
  each,
  made: button(`suit-${each}`, shortName(` ${each}`).trim(), () => choose(each), { class: `button suit suit-${each}` }),
}));
const ranks = RANKS.map((rank) => {
  const pickRank = andAbsorbSecondTap(() => pick(rank + suit));
  return button(`rank-${rank}`, rank.replace("T", "10"), pickRank);
});
const back = button("unpick", "⌫", () => pick(""));
const form = el("form", { submit }, question, typed);
const sheet = el("section", { id: "picker", class: "sheet", "aria-labelledby": "picker-title", hidden: true }, form);

sheet.append(
  el("div", { class: "suits" }, ...suits.map(({ made }) => made)),
  el("div", { class: "ranks" }, ...ranks, back),
);
find("#notice").before(sheet);
// The table would take the letters and digits for its own.
typed.addEventListener("keydown", (event) => event.stopPropagation());
on("view", askCard);
on("mode", askCard);
onSettings(askCard);

/** @param {string} chosen */
function choose(chosen) {
  suit = chosen;
  askCard();
}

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
  const isLeft = (/** @type {string} */ each) => asks.unseen.some((face) => face[1] === each);
  if (!isLeft(suit)) suit = asks.suits.find(isLeft) ?? "";
  setText(question, t("picker.question", { column: asks.column + 1 }));
  Object.assign(typed, { placeholder: t("picker.type"), ariaLabel: t("picker.type") });
  for (const { each, made } of suits) {
    made.hidden = asks.suits.length < 2 || !asks.suits.includes(each);
    made.disabled = !isLeft(each);
    made.ariaPressed = String(each === suit);
    made.ariaLabel = t(`table.suit.${each}`);
  }
  for (const [place, made] of ranks.entries()) {
    const face = RANKS[place] + suit;
    Object.assign(made, { ariaDisabled: String(!asks.unseen.includes(face)), ariaLabel: cardName(face) });
    made.className = `button suit-${suit}`;
  }
  Object.assign(back, { ariaDisabled: String(!canUnpick), ariaLabel: t("picker.change") });
  if (wasHidden && matchMedia("(pointer: fine)").matches) typed.focus({ preventScroll: true });
  if (asked !== key) announce(question.textContent);
  asked = key;
}
