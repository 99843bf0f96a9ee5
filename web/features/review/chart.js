// The chance move by move. What a turned card or a deal did to it has one colour, and what choices did another.

import { t } from "../../texts/texts.js";
import { chanceText, percent } from "../../texts/wording.js";
import { chart, WIDTH } from "../../ui/charts.js";
import { svg } from "../../ui/dom.js";

/** @import { Point, MoveDescription } from "../../generated/messages.js" */

const HEIGHT = 158;
const RIGHT = WIDTH - 10;
const TOP = 10;
const BOTTOM = 138;

/**
 * @param {object} game
 * @param {MoveDescription[]} game.moves
 * @param {Point[]} game.points  As many as have been worked out.
 * @param {number[]} game.marked  The positions of the mistakes, the worst first.
 * @param {boolean} game.hasChance  Without it the scale has no figures.
 * @param {(position: number) => unknown} choose
 */
export function chanceChart({ moves, points, marked, hasChance }, choose) {
  const left = hasChance ? 38 : 10;
  const x = (/** @type {number} */ move) => left + ((RIGHT - left) * move) / moves.length;
  const y = (/** @type {number} */ chance) => BOTTOM - (BOTTOM - TOP) * chance;
  const grid = [0, 0.5, 1].flatMap((chance) => [
    svg("line", { class: "grid", x1: left, x2: RIGHT, y1: y(chance), y2: y(chance) }),
    hasChance && svg("text", { x: left - 5, y: y(chance) + 3.5, "text-anchor": "end" }, percent(chance)),
  ]);
  const deals = moves.flatMap(({ card }, index) =>
    card ? [] : svg("line", { class: "deal", x1: x(index + 1), x2: x(index + 1), y1: TOP, y2: BOTTOM + 4 }),
  );
  // Each move is drawn as far as the chance before its luck, and the luck straight up or down from there.
  const steps = points.map(({ chance, luck }, at) => [`${x(at)} ${y(chance - (luck ?? 0))}`, `${x(at)} ${y(chance)}`]);
  const play = steps.map(([before, after], at) => `${at ? `L${before}` : ""}M${after}`).join("");
  const luck = steps.map(([before, after]) => (before === after ? "" : `M${before}L${after}`)).join("");
  const area = `M${left} ${BOTTOM}${steps.map((both) => `L${both.join("L")}`).join("")}V${BOTTOM}`;
  const mistakes = marked.flatMap((at, rank) => [
    svg("circle", { class: "mark", cx: x(at), cy: y(points[at].chance), r: 7.5 }),
    svg("text", { class: "rank", x: x(at), y: y(points[at].chance) + 3.6 }, String(rank + 1)),
  ]);
  const parts = [
    svg("path", { class: "area", d: area }),
    ...grid,
    ...deals,
    svg("text", { x: left, y: HEIGHT - 4 }, "0"),
    svg("text", { x: RIGHT, y: HEIGHT - 4, "text-anchor": "end" }, t("chart.moves", { n: moves.length })),
    svg("path", { class: "line luck", d: luck }),
    svg("path", { class: "line main", d: play }),
    ...mistakes,
  ];
  const ends = { from: chanceText(points.at(0)?.chance ?? 0), to: chanceText(points.at(-1)?.chance ?? 0) };
  const label = hasChance && points.length > moves.length ? t("chart.chance.ends", ends) : t("chart.chance");
  const legend = [
    ["main", t("figure.play")],
    ["luck", t("figure.luck")],
    ...(deals.length ? [["deal", t("chart.deal")]] : []),
    ...(marked.length ? [["mark", t("chart.mistake")]] : []),
  ];
  const made = chart(HEIGHT, label, parts, legend);
  made.querySelector("svg")?.addEventListener("click", ({ clientX }) => {
    const box = made.getBoundingClientRect();
    const tapped = ((clientX - box.x) * WIDTH) / box.width;
    choose(Math.round(((tapped - left) / (RIGHT - left)) * moves.length));
  });
  return made;
}
