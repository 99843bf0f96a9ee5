// A game's moves, grouped by deal. Choosing one shows the table before it.

import { moveText } from "../../texts/coaching.js";
import { t } from "../../texts/texts.js";
import { closing, openPanel } from "../../ui/dialog.js";
import { button, el } from "../../ui/dom.js";

/** @import { MoveDescription } from "../../generated/messages.js" */

/** @type {(moves: MoveDescription[], at: number, goTo: (at: number) => unknown, copy: () => unknown) => void} */
export function openMoveList(moves, at, goTo, copy) {
  const current = Math.min(at, moves.length - 1);

  /** @type {(move: MoveDescription, index: number) => Node} */
  function entry(move, index) {
    const brings = move.brings && el("em", {}, t(`brings.${move.brings}`));
    const label = [el("small", {}, String(index + 1)), ` ${moveText(move)} `, brings];
    const choose = closing(() => goTo(index));
    const look = { class: "move", "aria-current": index === current && "step" };
    return el("li", {}, button(`move-${index}`, label, choose, look));
  }

  function groups() {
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

  openPanel("moveList", groups, () => button("copy", t("menu.copy"), copy));
  document.querySelector(".moves [aria-current]")?.scrollIntoView({ block: "center" });
}
