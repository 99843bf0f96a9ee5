// The chart of recent scores.

import { t } from "../texts/texts.js";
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
