// The list of a game's moves, each of which leads to its position. It stands in the overview, and beside the cards on a wide screen.

import { session } from "../../session/session.js";
import { t } from "../../texts/texts.js";
import { say } from "../../texts/words.js";
import { sender } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";
import { badge } from "./chart.js";

/** @type {(badges: [index: number, kind: string][]) => Node[]} */
export function moveList(badges) {
  const kinds = new Map(badges);
  const listed = (/** @type {import("../../generated/messages.js").ListedMove} */ { index, words, brings }) => {
    const kind = kinds.get(index);
    const label = [
      el("small", {}, String(index + 1)),
      ` ${say(words)} `,
      brings && el("em", {}, t(`brings.${brings}`)),
    ];
    return el("li", {}, sender(`move-${index}`, [...label, kind && badge(kind)], ["goTo", index], { class: "move" }));
  };
  return (session.screen.moveList ?? []).flatMap((moves, n) => [
    el("h3", {}, t("moveList.deal", { n })),
    el("ul", { class: "moves" }, ...moves.map(listed)),
  ]);
}

/** Mark the move that comes next, and return it. @type {(list: Element, at: number) => Element | null} */
export function markMove(list, at) {
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const move = list.querySelector(`[data-name="move-${at}"]`);
  move?.setAttribute("aria-current", "step");
  return move;
}
