// The keys that name a card: a row of suits, and the ranks of the chosen suit. The picker and the editor both have them.

import { cardName, shortName } from "../../texts/cards.js";
import { t } from "../../texts/texts.js";
import { button, el } from "../../ui/dom.js";

const RANKS = [..."A23456789TJQK"];

/**
 * The question, and a field for those who would rather type. Its keys are kept from the table, which would take them.
 * @param {Node} question
 * @param {(text: string) => Promise<import("../../generated/messages.js").Reply | void> | ""} onEnter
 */
export function typingForm(question, onEnter) {
  const attributes = { autocapitalize: "characters", autocomplete: "off", enterkeyhint: "go" };
  const typed = el("input", { type: "text", class: "text-field", "data-name": "typed-cards", ...attributes });
  typed.addEventListener("keydown", (event) => event.key !== "Escape" && event.stopPropagation());

  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    const { value } = typed;
    typed.value = "";
    // What was refused comes back to be mended, before anything that has been typed since.
    const reply = await onEnter(value);
    if (!reply || reply.refusal) typed.value = value + typed.value;
  }

  return { form: el("form", { submit }, question, typed), typed };
}

/** The buttons stay the same ones, so that the focus stays from one card to the next. */
export class Keypad {
  #suit = "";
  /** @type {{ choices: string[], suits: string[] }} */
  #shown = { choices: [], suits: [] };

  /** @param {(face: string) => unknown} onCard */
  constructor(onCard) {
    this.suitKeys = [..."SHDC"].map((suit) => {
      const choose = () => this.show(this.#shown, suit);
      return button(`suit-${suit}`, shortName(` ${suit}`).trim(), choose, { class: `button suit suit-${suit}` });
    });
    this.rankKeys = RANKS.map((rank) =>
      button(`rank-${rank}`, rank.replace("T", "10"), () => onCard(rank + this.#suit)),
    );
  }

  /** Not until it has been shown. */
  get hasSuit() {
    return this.#suit !== "";
  }

  /**
   * @param {{ choices: string[], suits: string[] }} shown  The cards that may be named, and the game's suits.
   * @param {string} [wanted]  The suit to turn to, if it has any such card.
   */
  show(shown, wanted = this.#suit) {
    const { choices, suits } = shown;
    const isLeft = (/** @type {string} */ suit) => choices.some((face) => face[1] === suit);
    this.#shown = shown;
    this.#suit = isLeft(wanted) ? wanted : (suits.find(isLeft) ?? suits[0]);
    for (const [place, key] of this.suitKeys.entries()) {
      const suit = "SHDC"[place];
      key.hidden = suits.length < 2 || !suits.includes(suit);
      key.disabled = !isLeft(suit);
      key.ariaPressed = String(suit === this.#suit);
      key.ariaLabel = t(`table.suit.${suit}`);
    }
    for (const [place, key] of this.rankKeys.entries()) {
      const face = RANKS[place] + this.#suit;
      Object.assign(key, { ariaDisabled: String(!choices.includes(face)), ariaLabel: cardName(face) });
      key.className = `button suit-${this.#suit}`;
    }
  }
}
