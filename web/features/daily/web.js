// A month's web: a spiral of threads between eight spokes, one thread for each day.

import { svg } from "../../ui/dom.js";

const SPOKES = 8;
const INNERMOST = 24;
const GROWTH = 2.15;
const REACH = 98;
/** How far out a thread's middle hangs, as a share of its ends' distance from the centre. */
const SAG = 0.8;

/** @type {(turn: number, radius: number) => string} */
function at(turn, radius) {
  const angle = (2 * Math.PI * turn) / SPOKES;
  return `${(radius * Math.sin(angle)).toFixed(1)} ${(-radius * Math.cos(angle)).toFixed(1)}`;
}

/** The spider is the table's own. @param {boolean[]} days  Whether each was won. */
export function monthWeb(days) {
  const radius = (/** @type {number} */ day) => INNERMOST + GROWTH * day;
  const threads = days.map((isWon, day) =>
    svg("path", {
      class: isWon ? "thread won" : "thread",
      d: `M${at(day, radius(day))}Q${at(day + 0.5, SAG * radius(day + 0.5))} ${at(day + 1, radius(day + 1))}`,
    }),
  );
  const spokes = Array.from({ length: SPOKES }, (_, turn) => `M0 0L${at(turn, REACH)}`).join("");
  const spider = document.querySelector("#cobweb .spider")?.cloneNode(true);
  const look = { class: days.every(Boolean) ? "month-web whole" : "month-web", "aria-hidden": "true" };
  return svg("svg", { viewBox: "-100 -100 200 200", ...look }, svg("path", { d: spokes }), ...threads, spider);
}
