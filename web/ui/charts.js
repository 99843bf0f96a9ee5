// The two small charts: scores of recent games, and progress through one game.

import { t } from "../texts/texts.js";
import { percent } from "../texts/wording.js";
import { el, svg } from "./dom.js";

const WIDTH = 320;

/** @param {{ score: number, won: boolean }[]} games  The oldest first. */
export function scoreChart(games) {
  const height = 72;
  const slot = WIDTH / Math.max(games.length, 15);
  const best = Math.max(1, ...games.map(({ score }) => score));
  const bars = games.map(({ score, won }, index) => {
    const tall = Math.max(3, (score / best) * (height - 2));
    const shape = { x: index * slot + 1.5, y: height - tall - 1, width: slot - 3, height: tall, rx: 2 };
    return svg("rect", { ...shape, class: won ? "main" : "other" }, svg("title", {}, String(score)));
  });
  const wins = games.filter(({ won }) => won).length;
  return chart(height, t("chart.scores", { wins, n: games.length }), bars, [
    ["main", t("chart.won")],
    ["other", t("chart.not_won")],
  ]);
}

/**
 * @param {number[]} own  A percentage for each position.
 * @param {number[]} coach
 * @param {number | null} lastWinnable  The position to mark.
 */
export function progressChart(own, coach, lastWinnable) {
  const [height, left, right, top, bottom] = [150, 36, WIDTH - 8, 8, 130];
  const last = Math.max(own.length - 1, coach.length - 1, 1);
  const x = (/** @type {number} */ move) => left + ((right - left) * move) / last;
  const y = (/** @type {number} */ done) => bottom - ((bottom - top) * done) / 100;
  const points = (/** @type {number[]} */ line) => line.map((done, move) => `${x(move)},${y(done)}`).join(" ");
  const grid = [0, 50, 100].flatMap((done) => [
    svg("line", { class: "grid", x1: left, x2: right, y1: y(done), y2: y(done) }),
    svg("text", { x: left - 5, y: y(done) + 3.5, "text-anchor": "end" }, percent(done / 100)),
  ]);
  const parts = [
    ...grid,
    svg("text", { x: left, y: height - 4 }, "0"),
    svg("text", { x: right, y: height - 4, "text-anchor": "end" }, t("chart.moves", { n: last })),
    svg("polyline", { class: "other", points: points(coach) }),
    svg("polyline", { class: "main", points: points(own) }),
    lastWinnable !== null && svg("circle", { class: "mark", cx: x(lastWinnable), cy: y(own[lastWinnable]), r: 5 }),
  ];
  const label = t("chart.progress", { done: percent((own.at(-1) ?? 0) / 100), n: own.length - 1 });
  const legend = [
    ["main", t("chart.you")],
    ["other", t("chart.coach")],
  ];
  return chart(height, label, parts, lastWinnable === null ? legend : [...legend, ["mark", t("chart.last")]]);
}

/**
 * @param {number} height
 * @param {string} label
 * @param {import("./dom.js").Child[]} parts
 * @param {string[][]} legend  A class and a text for each series.
 */
function chart(height, label, parts, legend) {
  return el(
    "figure",
    { class: "chart" },
    svg("svg", { viewBox: `0 0 ${WIDTH} ${height}`, role: "img", "aria-label": label }, ...parts),
    el("figcaption", {}, ...legend.map(([series, text]) => el("span", { class: series }, text))),
  );
}
