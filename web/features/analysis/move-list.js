// A game's moves, grouped by deal.

import { moveText } from "../../texts/coaching.js";
import { t } from "../../texts/texts.js";
import { button, el } from "../../ui/dom.js";

/** @import { MoveDescription } from "../../generated/messages.js" */

/** @type {(moves: MoveDescription[], current: number, choose: (index: number) => unknown) => Node[]} */
export function moveList(moves, current, choose) {
  /** @type {(move: MoveDescription, index: number) => Node} */
  function entry(move, index) {
    const brings = move.brings && el("em", {}, t(`brings.${move.brings}`));
    const label = [el("small", {}, String(index + 1)), ` ${moveText(move)} `, brings];
    const look = { class: "move", "aria-current": index === current && "step" };
    const choice = button(`move-${index}`, label, () => choose(index), look);
    return el("li", {}, choice);
  }

  /** @type {Node[][]} */
  const byDeal = [[]];
  for (const [index, move] of moves.entries()) {
    byDeal.at(-1)?.push(entry(move, index));
    if (!move.card && moves[index + 1]) byDeal.push([]);
  }
  return byDeal.flatMap((entries, n) => [
    el("h3", {}, t("moveList.deal", { n })),
    el("ul", { class: "moves" }, ...entries),
  ]);
}
