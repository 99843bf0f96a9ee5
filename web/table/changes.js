// What happened between two views of one game, for the words and the sounds that go with it.

/** @import { CardView, View } from "../generated/messages.js" */

/**
 * @typedef {object} Changes
 * @property {{ cards: CardView[], from: number, to: number }[]} moved
 * @property {{ card: CardView, column: number }[]} turned
 * @property {number[]} emptied
 * @property {CardView[]} dealt  Those that stayed on the table.
 * @property {number} deals  Deals made; negative when taken back.
 * @property {number} runs  Runs collected; negative when taken back.
 */

/** @param {View} view */
function whereabouts(view) {
  return new Map(view.columns.flatMap((cards, column) => cards.map((card) => [card.id, { card, column }])));
}

/** @type {(before: View, after: View) => Changes} */
export function changesBetween(before, after) {
  const was = whereabouts(before);
  const is = whereabouts(after);
  const stock = new Set(before.stock?.flat());
  // Cards that moved and completed a run went to the column where its king lay.
  const viaColumn = new Map(after.runs.flatMap(({ ids }) => ids.map((id) => [id, was.get(ids[0])?.column])));
  /** @type {Changes["moved"]} */
  const moved = [];
  for (const [id, { card, column: from }] of was) {
    const to = is.get(id)?.column ?? viaColumn.get(id) ?? from;
    if (to === from || !card.face) continue;
    const last = moved.at(-1);
    if (last?.from === from && last.to === to) last.cards.push(card);
    else moved.push({ cards: [card], from, to });
  }
  return {
    moved,
    turned: [...is.values()].filter(({ card }) => card.face && was.get(card.id)?.card.face === ""),
    emptied: after.columns.flatMap((cards, column) => (!cards.length && before.columns[column].length ? column : [])),
    dealt: after.columns.flat().filter(({ id }) => stock.has(id)),
    deals: (before.stock?.length ?? 0) - (after.stock?.length ?? 0),
    runs: after.runs.length - before.runs.length,
  };
}
