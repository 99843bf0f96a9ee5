// The cards' names in the player's language.

import { t } from "./texts.js";

/** "queen of spades" or "spar dame" for "QS". @param {string} face */
export function cardName(face) {
  const [rank, suit] = face;
  return t("table.card", { rank: /\d/.test(rank) ? rank : t(`table.rank.${rank}`), suit: t(`table.suit.${suit}`) });
}

/** "10♥" for "TH". The selector after the suit keeps a phone from making an emoji of it. @param {string} face */
export const shortName = (face) => face && `${face[0].replace("T", "10")}${"♠♥♦♣"["SHDC".indexOf(face[1])]}\ufe0e`;

/** Cards that move together, named after the lowest. @param {{ face: string }[]} cards */
export function groupName(cards) {
  const card = cardName(cards[0].face);
  return cards.length > 1 ? t("table.group", { card, n: cards.length - 1 }) : card;
}
