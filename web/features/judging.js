// Has the search worker judge the stored games for the skill rating, when nothing else is asked for.
// None of this runs until the player has opened the statistics, which begin with their progress.

import { on } from "../session/events.js";
import { runJob } from "../session/jobs.js";
import { Scope } from "../session/scope.js";
import { ask, session } from "../session/session.js";
import { changeSettings, settings } from "../settings.js";
import { isPanelOpen } from "../ui/dialog.js";

/** @import { GameToJudge, Judgment, Problem } from "../generated/messages.js" */

/** The game's own worker is left alone until the player has made no move for so long. */
const QUIET_MS = 4000;
const LOOK_AGAIN_MS = 500;

/** Told after each game, and at the end. @type {Set<(isDone: boolean) => unknown>} */
const listeners = new Set();
let lastMoveAt = performance.now();
let lastStanding = "";
let firstVariant = "";
let isRunning = false;
/** Whether other games may be due than those that are being judged. */
let isOutOfDate = false;

on("player", () => {
  lastMoveAt = performance.now();
});
on("settled", ({ view, stuck }) => {
  // A game is judged once it has been won, has come to a dead end, or has been left for another.
  const standing = `${view.link} ${view.won} ${Boolean(stuck)}`;
  if (standing !== lastStanding && settings.ratesSkill) judgeAll();
  lastStanding = standing;
});

/**
 * Judge what is due, this variant first, and tell of it for as long as the scope lasts.
 * @type {(scope: Scope, variant: string, listener: (isDone: boolean) => unknown) => void}
 */
export function judgeGames(scope, variant, listener) {
  listeners.add(listener);
  scope.onEnd(() => listeners.delete(listener));
  firstVariant = variant;
  judgeAll();
}

export function beginRating() {
  if (!settings.ratesSkill) changeSettings({ ratesSkill: true });
}

async function judgeAll() {
  isOutOfDate = true;
  if (isRunning) return;
  isRunning = true;
  while (isOutOfDate) {
    await untilQuiet();
    isOutOfDate = false;
    const { answer: games = [] } = await ask("games_to_judge", { first: firstVariant });
    for (const game of games) {
      const problem = await judge(game);
      if (isOutOfDate || problem?.code === "no_search") break;
      for (const listener of listeners) listener(false);
    }
  }
  isRunning = false;
  for (const listener of listeners) listener(true);
}

/** A game that cannot be judged stays due, and is tried again the next time. @type {(due: GameToJudge) => Promise<Problem | undefined>} */
async function judge(due) {
  await untilQuiet();
  const { answer: games, problem } = await ask("records_to_judge", { due });
  if (!games) return problem;
  /** @type {{ judgment?: Judgment | null, problem?: Problem }} */
  const result = await new Promise((resolve) => {
    const onProblem = (/** @type {Problem} */ problem) => resolve({ problem });
    const job = runJob(new Scope(), "judge", { games }, { priority: "background", onProblem });
    job.then((judgment) => resolve({ judgment }));
  });
  if (!result.judgment) return result.problem;
  await untilQuiet();
  return (await ask("keep_judgment", { due, judgment: result.judgment })).problem;
}

async function untilQuiet() {
  const isWatched = () => listeners.size > 0 && isPanelOpen();
  const isStill = () => !session.isAnimated && performance.now() - lastMoveAt > QUIET_MS;
  while (!session.isVisible || !(isWatched() || isStill())) {
    await new Promise((wake) => setTimeout(wake, LOOK_AGAIN_MS));
  }
}
