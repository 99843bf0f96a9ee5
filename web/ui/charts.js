// The charts of recent scores, and of the player's skill.

import { t } from "../texts/texts.js";
import { wholePercent } from "../texts/wording.js";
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
 * @param {{ skill: number, low: number, high: number }[]} estimates  The oldest first.
 * @param {{ people?: number, coach?: number }} others  Percentages, to compare with.
 */
export function skillChart(estimates, others) {
  const height = 110;
  const margin = { left: 40, right: 6, vertical: 7 };
  const compared = Object.entries({ people: others.people, coach: others.coach }).flatMap(([who, percent]) =>
    percent ? [{ who, share: percent / 100 }] : [],
  );
  const highest = Math.max(...estimates.map(({ high }) => high), ...compared.map(({ share }) => share));
  const top = highest > 0.5 ? 1 : 0.5;
  // A single estimate is drawn as a level line.
  const points = estimates.length > 1 ? estimates : [...estimates, ...estimates];
  const right = WIDTH - margin.right;
  const x = (/** @type {number} */ place) => margin.left + ((right - margin.left) * place) / (points.length - 1);
  const y = (/** @type {number} */ share) => height - margin.vertical - ((height - 2 * margin.vertical) * share) / top;
  const corners = (/** @type {"skill" | "low" | "high"} */ key) => points.map((each, at) => `${x(at)} ${y(each[key])}`);
  const level = (/** @type {number} */ share, /** @type {string} */ series) =>
    svg("path", { class: series, d: `M${margin.left} ${y(share)}H${right}` });
  const grid = [0, top / 2, top].flatMap((share) => [
    level(share, "grid"),
    svg("text", { x: margin.left - 4, y: y(share) + 3, "text-anchor": "end" }, wholePercent(share)),
  ]);
  const now = points[points.length - 1].skill;
  const parts = [
    ...grid,
    svg("path", { class: "main range", d: `M${[...corners("high"), ...corners("low").reverse()].join("L")}z` }),
    ...compared.map(({ who, share }) => level(share, `${who} level`)),
    svg("path", { class: "main curve", d: `M${corners("skill").join("L")}` }),
    svg("circle", { class: "main", cx: right, cy: y(now), r: 3.5 }),
  ];
  return chart(height, t("chart.skill", { from: wholePercent(points[0].skill), to: wholePercent(now) }), parts, [
    ["main", t("chart.you")],
    ...compared.map(({ who, share }) => [`${who} level`, t(`chart.${who}`, { share: wholePercent(share) })]),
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
