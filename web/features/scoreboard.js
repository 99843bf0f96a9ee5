// The scoreboard: after a game, and at the top of the statistics.

import { session } from "../session/session.js";
import { t } from "../texts/texts.js";
import { longDuration, shortDate, variantName, variantOf, wholePercent } from "../texts/wording.js";
import { note, sender } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { addToDock } from "../ui/sheet.js";

/** @import { BestScore, Scoreboard } from "../generated/messages.js" */

const PLACES = [1, 2, 3, 4, 5];

/** Each is labelled by the text `scoreboard.<name>`. @param {Scoreboard} board */
const mainFigures = ({ played, won, share, streak }) => ({
  played: String(played),
  won: String(won),
  wonShare: share === null ? "–" : wholePercent(share),
  streak: String(streak),
});

/** @param {BestScore | undefined} best */
const scoreAndDate = (best) => [
  el("b", {}, best ? String(best.score) : "–"),
  " ",
  el("small", {}, best?.date ? shortDate(best.date) : ""),
];

/** After a game. @param {Scoreboard} board */
export function scoreboard(board) {
  const figures = Object.entries(mainFigures(board)).map(([name, value]) =>
    el("div", {}, el("dt", {}, t(`scoreboard.${name}`)), el("dd", { "data-figure": name }, value)),
  );
  const best = board.best.map((each) =>
    el(
      "li",
      { value: each.place, "aria-current": each.isThisGame && "true" },
      el("i", {}, `${each.place}.`),
      " ",
      ...scoreAndDate(each),
    ),
  );
  return el(
    "div",
    { class: "scoreboard", "data-name": "scoreboard" },
    el("dl", {}, ...figures),
    best.length > 0 && el("div", { class: "best" }, el("small", {}, t("scoreboard.best")), el("ol", {}, ...best)),
  );
}

/** At a dead end, or over a new game when one was left for it. @type {import("../ui/sheet.js").Sheet<Scoreboard>} */
export function loss(signal) {
  const sheet = el("section", { id: "loss", class: "sheet" });
  addToDock(signal, sheet);
  return (board) => {
    const isOfAnotherVariant = board.variant !== session.view?.variant;
    sheet.replaceChildren(isOfAnotherVariant ? note(variantName(board.variant)) : "", scoreboard(board));
  };
}

/** A family's variants side by side. A heading chooses its variant. @type {(boards: Scoreboard[], chosen: string) => Node} */
export function scoreboards(boards, chosen) {
  const look = (/** @type {Scoreboard} */ { variant }) => ({ class: variant === chosen && "chosen" });
  const heading = (/** @type {Scoreboard} */ { variant }) => {
    const name = boards.length > 1 ? t("suits", { n: variantOf(variant).suits }) : variantName(variant);
    return sender(`scoreboard-${variant}`, name, ["variant", variant], {
      class: "link",
      "aria-pressed": String(variant === chosen),
    });
  };
  /** @type {(label: string, cells: Node[]) => Node} */
  const row = (label, cells) => el("tr", {}, el("th", { scope: "row" }, label), ...cells);
  /** @type {Record<string, string>[]} */
  const columns = boards.map((board) => ({
    ...mainFigures(board),
    bestStreak: String(board.bestStreak),
    time: longDuration(board.seconds),
  }));
  const figureRow = (/** @type {string} */ name) =>
    boards.map((board, index) =>
      el("td", { ...look(board), "data-figure": board.variant === chosen && name }, columns[index][name]),
    );
  const bestRow = (/** @type {number} */ place) =>
    boards.map((board) => el("td", look(board), ...scoreAndDate(board.best[place - 1])));
  const places = PLACES.filter((place) => boards.some(({ best }) => best.length >= place));
  return el(
    "table",
    { class: "scoreboards", "data-name": "scoreboard" },
    el(
      "thead",
      {},
      el("tr", {}, el("td"), ...boards.map((board) => el("th", { scope: "col", ...look(board) }, heading(board)))),
    ),
    el("tbody", {}, ...Object.keys(columns[0]).map((name) => row(t(`scoreboard.${name}`), figureRow(name)))),
    el("tbody", { class: "best" }, ...places.map((place) => row(t("scoreboard.place", { n: place }), bestRow(place)))),
  );
}
