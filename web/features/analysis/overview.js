// The board's overview: all that the review found, and the list of moves. Each line leads to its position.

import { Scope } from "../../session/scope.js";
import { sentences } from "../../texts/coaching.js";
import { findText, luckText, mistakeText, mistakeTitle, verdictText } from "../../texts/reviewing.js";
import { t, textOf } from "../../texts/texts.js";
import { dealName } from "../../texts/wording.js";
import { item, items, note, twoLines } from "../../ui/controls.js";
import { closing, openPanel } from "../../ui/dialog.js";
import { button, el } from "../../ui/dom.js";
import { commands } from "../commands.js";
import { badge } from "./chart.js";
import { hindsight } from "./hindsight.js";
import { moveList } from "./move-list.js";

/** @param {import("./board.js").AnalysisBoard} board */
export function openOverview(board) {
  const { game } = board;
  const goTo = (/** @type {number} */ index) => closing(() => board.goTo(index))();

  /** @type {(name: string, index: number, kind: string, lines: string[]) => Node} */
  const moment = (name, index, kind, lines) =>
    button(name, [badge(kind), twoLines(...lines)], () => goTo(index), { class: "item" });

  function findings() {
    const { review } = board;
    const start = closing(() => board.askForReview({ goesToWorst: true }));
    if (!review) return [game.moves.length > 0 && items(item("review", start))];
    if (!review.summary) return [el("p", {}, t("review.working"))];
    const { mistakes, find } = review.summary;
    const moments = mistakes.map((mistake, rank) => {
      const comesBack = review.puzzles.includes(mistake.index) && t("review.puzzle");
      const lines = [mistakeTitle(mistake), sentences(mistakeText(game, mistake), comesBack)];
      return moment(`mistake-${rank}`, mistake.index, mistake.grade, lines);
    });
    if (find)
      moments.push(moment("find", find.index, "find", [t("find.title", { at: find.index + 1 }), findText(find)]));
    return [
      el("p", { "data-name": "verdict" }, verdictText(review)),
      el("div", { class: "items moments" }, ...moments),
      note(luckText(game, review)),
    ];
  }

  const content = () => [
    note(
      sentences(
        `${dealName(game)}.`,
        t("overview.moves", { n: game.moves.length }),
        game.undos > 0 && t("overview.undone"),
      ),
    ),
    ...findings(),
    ...(game.moves.length ? [...withHiddenCards(), ...moveList(game.moves, board.index, goTo)] : []),
  ];

  function footer() {
    const offer = board.playFromHere();
    const copy = button("copy", t("menu.copy"), () => commands.copy(game.key, board.index));
    return offer ? [copy, button(offer.name, textOf(offer.text), closing(offer.run))] : [copy];
  }

  const scope = new Scope();
  const withHiddenCards = hindsight(game, scope, () => redraw());
  const { redraw, scope: panel } = openPanel("overview", content, footer);
  panel.onEnd(scope.end);
  board.onReviewChange = redraw;
}
