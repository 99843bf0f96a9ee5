// What a screen reader hears about the game.

import { cardName, groupName } from "../../texts/cards.js";
import { t } from "../../texts/texts.js";
import { changesBetween } from "../changes.js";
import { elements } from "../elements.js";

/** @import { View } from "../../generated/messages.js" */

/** A new element each time, so that the same words twice are heard twice. @param {string} text */
export function announce(text) {
  if (text) elements.announcer.replaceChildren(Object.assign(document.createElement("p"), { textContent: text }));
}

/** @param {View} view */
export function describeOpening(view) {
  const tops = view.columns.flatMap((cards) => cards.at(-1)?.face || []);
  return t("table.opening", { cards: tops.map(cardName).join(", ") });
}

/** The columns, which a hint's words leave to the eye. @type {(view: View, hint: import("../board.js").Hint["move"]) => string} */
export function describeHint({ columns }, hint) {
  if (hint.op === "deal") return "";
  const from = columns.findIndex((cards) => cards.some(({ id }) => id === hint.card));
  const card = cardName(columns[from].find(({ id }) => id === hint.card)?.face ?? "");
  return t("table.hinted", { card, from: from + 1, to: hint.to + 1 });
}

/** @type {(before: View, after: View) => string} */
export function describeMove(before, after) {
  const { moved, turned, emptied, deals, runs, ...changes } = changesBetween(before, after);
  const dealt = changes.dealt.filter(({ face }) => face);
  const sentences = [
    after.undos > before.undos && t("table.undone"),
    runs < 0 && t("table.uncollected"),
    deals < 0 && t("table.undealt"),
    ...moved.map(({ cards, from, to }) => t("table.moved", { cards: groupName(cards), from: from + 1, to: to + 1 })),
    dealt.length > 0 && t("table.dealt", { cards: dealt.map(({ face }) => cardName(face)).join(", ") }),
    deals !== 0 && t("table.dealsLeft", { n: after.stock?.length ?? 0 }),
    ...after.runs.slice(before.runs.length).map(({ suit }, index) =>
      t("table.collected", {
        suit: t(`table.suit.${suit}`),
        n: before.runs.length + index + 1,
        total: after.foundations,
      }),
    ),
    ...turned.map(({ card, column }) => t("table.turned", { card: cardName(card.face), column: column + 1 })),
    ...emptied.map((column) => t("table.emptied", { column: column + 1 })),
  ];
  return sentences.filter(Boolean).join(" ");
}
