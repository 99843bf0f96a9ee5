// What the chart shows along a game's moves: the deals, the chance of winning, the mistakes and the best find.

import { el, svg } from "../../ui/dom.js";

/** @import { BoardSheet, Point, Strip } from "../../generated/messages.js" */

const SIGNS = { mistake: "!", doubtful: "?", find: "★" };

/** How far along the chart a position lies. @type {(index: number, moves: number) => string} */
export const at = (index, moves) => `${moves ? (100 * index) / moves : 0}%`;

/** @param {Strip} strip */
export const dealMarks = ({ deals, length }) =>
  deals.map((index) => placed(el("span", { class: "deal" }), at(index, length)));

/** The sign by which a mistake or a find is known, in the chart and in the overview. @param {string} kind */
export const badge = (kind) => el("b", { class: `badge ${kind}`, "aria-hidden": "true" }, Reflect.get(SIGNS, kind));

/** @type {(moves: number, points: Point[], marks: BoardSheet["badges"]) => Element[]} */
export function chanceDrawing(moves, points, marks) {
  // A move is drawn as far as the chance before its luck, and the luck straight up or down from there.
  const corners = points.map(([index, chance, luck]) => `${index} ${1 - chance + (luck ?? 0)}V${1 - chance}`);
  const line = corners.length ? `M${corners.join("L")}` : "";
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${moves} 1`, preserveAspectRatio: "none" },
    svg("path", { class: "even", d: `M0 0.5H${moves}` }),
    svg("path", { class: "area", d: line && `${line}V1H0z` }),
    svg("path", { class: "curve", d: line }),
  );
  // The worst is drawn last, so that it lies on top.
  const badges = marks.toReversed().map(([index, kind]) => {
    const [, chance] = points.findLast(([pointIndex]) => pointIndex <= index) ?? [0, 0];
    return placed(badge(kind), at(index, moves), `${100 * (1 - chance)}%`);
  });
  return [picture, ...badges];
}

/** @type {(mark: HTMLElement, left: string, top?: string) => HTMLElement} */
function placed(mark, left, top = "") {
  Object.assign(mark.style, { left, top });
  return mark;
}
