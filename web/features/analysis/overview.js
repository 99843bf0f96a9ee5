// The board's overview: all that the review found, and the list of moves. Each line leads to its position.

import { listedCommands } from "../../session/session.js";
import { t } from "../../texts/texts.js";
import { say } from "../../texts/words.js";
import { item, items, note, offerButton, sender, twoLines } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { badge } from "./chart.js";
import { markMove, moveList } from "./moves.js";

/** @import { Finding, Overview } from "../../generated/messages.js" */
/** @import { Child } from "../../ui/dom.js" */

/** @type {import("../../ui/dialog.js").Panel<Overview>} */
export function overview(data) {
  const { about, verdict, accuracy, moments, luck, at, playOn } = data;
  const moves = el("div", {}, ...moveList(moments.map(({ index, kind }) => [index, kind])));
  markMove(moves, at);
  const body = [
    note(say(about)),
    accuracy !== null && accuracyLine(accuracy),
    verdict ? el("p", { "data-name": "verdict" }, say(verdict)) : items(item("review")),
    luck && el("div", { class: "items moments" }, ...moments.map(finding)),
    luck && note(say(luck)),
    ...hindsight(data),
    moves,
  ];
  return { body, foot: [sender("copy", t("copy.title"), ["copy"]), offerButton(playOn)] };
}

/** @param {number} accuracy */
function accuracyLine(accuracy) {
  const figure = el("strong", { "data-figure": "accuracy" }, String(accuracy));
  return el("p", { class: "accuracy" }, figure, twoLines(t("accuracy.title"), t("accuracy.about")));
}

/** @type {(finding: Finding, rank: number) => Node} */
function finding({ index, kind, title, words, comesBack }, rank) {
  const lines = twoLines(say(title), comesBack ? `${say(words)} ${t("review.puzzle")}` : say(words));
  return sender(kind === "find" ? kind : `mistake-${rank}`, [badge(kind), lines], ["goTo", index], { class: "item" });
}

/** The part that draws on hidden cards. @type {(data: Overview) => Child[]} */
function hindsight({ isWon, turningPoint, coachGame }) {
  const name = isWon ? "compare" : "lastWinnable";
  if (listedCommands()?.includes("hindsight")) {
    return [items(sender(name, [icon(name), t(`${name}.title`)], ["hindsight"], { class: "item" }))];
  }
  return [
    (turningPoint ?? coachGame) && el("h3", {}, t(`${name}.title`)),
    turningPoint && el("p", { "data-name": "turning-point" }, say(turningPoint)),
    turningPoint && items(item("rescue")),
    coachGame && el("p", { "data-name": "coach" }, say(coachGame)),
  ];
}
