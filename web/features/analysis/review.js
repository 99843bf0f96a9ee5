// A game's review as it comes in from the search worker, batch by batch.

import { runJob } from "../../session/jobs.js";
import { lineOf } from "../../texts/coaching.js";
import { isoDay } from "../../texts/wording.js";

/** @import { Mistake, Permit, Point, ReviewPart, Summary } from "../../generated/messages.js" */
/** @import { Scope } from "../../session/scope.js" */
/**
 * @typedef {object} Review
 * @property {Permit} permit
 * @property {Point[]} points  As many as have been worked out.
 * @property {Summary} [summary]  It comes last.
 * @property {number[]} puzzles  The index of each mistake that will come back as a puzzle.
 */

/** The latest that was finished, so that it opens again at once. @type {Review | undefined} */
let latest;

/**
 * Returns the review at once, and fills it in for as long as the scope lasts.
 * @param {Scope} scope
 * @param {Permit} permit
 * @param {{ wanted?: number | undefined, onChange: () => void, onProblem: import("../../session/scope.js").OnProblem }} options
 * @returns {Review}
 */
export function beginReview(scope, permit, { wanted, onChange, onProblem }) {
  if (latest?.permit.key === permit.key && (wanted === undefined || mistakeAt(latest, wanted))) return latest;
  /** @type {Review} */
  const review = { permit, points: [], puzzles: [] };

  /** @param {ReviewPart} part */
  function onAnswer({ points }) {
    // A worker that has died is replaced, and then the points come again from the first.
    if (points[0]?.index === 0) review.points = [];
    review.points.push(...points);
    if (points.length) onChange();
  }

  async function run() {
    const fields = { permit, wanted: wanted ?? null };
    const { summary } = await runJob(scope, "review", fields, { priority: "shown", onAnswer, onProblem });
    if (!summary) return;
    if (summary.mistakes.length && !permit.aided?.mayLackSome) {
      const mistakes = summary.mistakes.map((each) => ({
        index: each.index,
        played: each.played,
        better: lineOf(each.better),
      }));
      review.puzzles = await scope.ask("keep_mistakes", { key: permit.key, mistakes, today: isoDay() }, onProblem);
    }
    review.summary = summary;
    latest = review;
    onChange();
  }

  run();
  return review;
}

/** @type {(review: Review | undefined, index: number) => Mistake | undefined} */
export const mistakeAt = (review, index) => review?.summary?.mistakes.find((each) => each.index === index);
