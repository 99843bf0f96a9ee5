// An exercise's goal in words and among the counters, and what a wrong try has cost.

import { shortName } from "../../texts/cards.js";
import { sentences } from "../../texts/coaching.js";
import { language, t } from "../../texts/texts.js";
import { el, find } from "../../ui/dom.js";

/** @import { Exercise } from "../../generated/messages.js" */
/** @import { Scope } from "../../session/scope.js" */
/** @typedef {Exercise["goal"]} Goal */

const KINDS = /** @type {const} */ (["runs", "turned", "links", "empty", "deals"]);

const listed = (/** @type {string[]} */ parts) =>
  new Intl.ListFormat(language() === "en" ? "en-GB" : "nb").format(parts);

/** @param {Exercise} exercise */
export function goalText({ goal, joins, suit }) {
  if (Object.keys(goal).length === 0) return t("aim.decide");
  const pairs = joins.map(([card, onto]) => t("aim.pair", { card: shortName(card), onto: shortName(onto) }));
  const parts = KINDS.filter((kind) => goal[kind] && kind !== "deals").map((kind) => {
    if (kind === "links" && pairs.length) return t("aim.pairs", { pairs: listed(pairs) });
    if (kind === "runs" && suit) return t("aim.suit", { suit: t(`table.suit.${suit}`) });
    return t(`aim.${kind}`, { n: goal[kind] ?? 0 });
  });
  const aim = t("aim", { parts: listed(parts) });
  return sentences(aim, goal.empty === 0 && t("aim.keep"), Boolean(goal.deals) && t("aim.deals"));
}

/** @type {(exercise: Exercise, cost: Goal) => string} */
export function costText({ kind }, cost) {
  const parts = KINDS.filter((each) => cost[each]).map((each) => t(`cost.${each}`, { n: cost[each] ?? 0 }));
  return t(kind === "lesson" ? "cost" : "cost.puzzle", { parts: listed(parts) });
}

/** They stand in for the game's counters. @type {(scope: Scope, goal: Goal, gains: Goal) => void} */
export function showGoalCounters(scope, goal, gains) {
  for (const kind of KINDS.filter((each) => each in goal)) {
    const wanted = goal[kind] ?? 0;
    const gained = gains[kind] ?? 0;
    const label = el("dt", { "data-text": `count.${kind}` }, t(`count.${kind}`));
    // To keep an empty column is shown as having one of one.
    const figure = el("dd", { "data-goal": kind }, wanted ? `${gained}/${wanted}` : `${gained + 1}/1`);
    const counter = el("div", { class: gained < wanted ? "goal" : "goal met" }, label, figure);
    find("#counters").append(counter);
    scope.onEnd(() => counter.remove());
  }
}
