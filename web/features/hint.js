// The coach in the page: a hint with its goal, other ideas when asked again, and watching it play.

import { on } from "../session/events.js";
import { runJob } from "../session/jobs.js";
import { currentMode, gameAt, onPosition } from "../session/mode.js";
import { session } from "../session/session.js";
import { announce, describeHint } from "../table/access/announce.js";
import { hintText, lineOf, sentences } from "../texts/coaching.js";
import { t } from "../texts/texts.js";
import { showMessage, showMessageIfSlow } from "../ui/notice.js";
import { commands } from "./commands.js";

/** @import { Idea, Permit } from "../generated/messages.js" */
/** @import { Scope } from "../session/scope.js" */

/** The pause after a move before the coach thinks ahead, so that a flurry of moves costs no thinking. */
const THINK_AHEAD_MS = 300;

/** The latest hint. The coach's best idea has the rank 0. @type {{ scope: Scope, rank: number, idea?: Idea } | undefined} */
let latest;
/** The player has just made a plan's move, and the plan goes on. */
let isFollowing = false;
/** The last hint that was shown: the game's count of moves then, its plan, and the number of its step. */
let lastShown = { moves: 0, line: "", step: 0 };

on("player", (intent) => {
  const [now, next] = (!latest?.scope.hasEnded && latest?.idea?.plan.steps) || [];
  const isObeyed = Object.entries(now?.move.move ?? {}).every(([key, value]) => Reflect.get(intent, key) === value);
  isFollowing = Boolean(next) && isObeyed;
});
// One search a move, and only for a player who asks for hints: nobody else pays for it.
onPosition((position, { view, hints }) => {
  if (isFollowing) hint();
  isFollowing = false;
  if (view.won || !(hints || latest)) return;
  position.after(THINK_AHEAD_MS, async () => {
    const { record } = await position.ask("position", {});
    runJob(position, "think_ahead", { record }, { priority: "background" });
  });
});

export async function hint() {
  const permit = await commands.askPermit(currentMode(), "hint");
  const scope = gameAt(permit.key);
  // An idea that was cancelled before it was shown is asked for again.
  const rank = latest && !latest.scope.hasEnded ? latest.rank + Number(Boolean(latest.idea)) : 0;
  latest = { scope, rank };
  const other = rank > 0 && (await think(scope, permit, rank));
  if (other) return show(permit.key, other, rank, `hint.${other.rank}`);
  const best = await think(scope, permit, 0);
  return best ? show(permit.key, best, 0, rank === 1 ? "hint.only" : undefined) : showNoIdea();
}

/** @type {(key: string, idea: Idea, rank: number, preface?: string) => void} */
function show(key, idea, rank, preface) {
  const scope = gameAt(key);
  if (scope.hasEnded || !session.view) return;
  latest = { scope, rank, idea };
  const { move } = idea.plan.steps[0].move;
  const step = stepNumber(idea);
  const showAgain = () => show(key, idea, rank, preface);
  const showPlan = () => commands.showPlan(key, { outline: idea.plan, firstStep: step }, showAgain);
  const offers = idea.plan.steps.length > 1 ? [{ name: "plan", text: "hint.plan", run: showPlan }] : [];
  commands.point({ ...move });
  showMessage(scope, () => sentences(preface && t(preface), hintText(idea, step)), offers);
  announce(describeHint(session.view, move));
}

/** Steps count from the first one that the player was shown of a plan. @param {Idea} idea */
function stepNumber({ plan }) {
  const line = lineOf(plan);
  const moves = session.view?.moves ?? 0;
  const [, ...rest] = lastShown.line.split(" ");
  let step = 1;
  if (moves === lastShown.moves && line === lastShown.line) step = lastShown.step;
  if (moves === lastShown.moves + 1 && line === rest.join(" ")) step = lastShown.step + 1;
  lastShown = { moves, line, step };
  return step;
}

function showNoIdea() {
  showMessage(currentMode().position, session.state?.stuck ? "stuck" : "hint.none", commands.waysOut());
}

export async function watchCoach() {
  commands.playBack({
    permit: await commands.askPermit(currentMode(), "coach"),
    text: "hint.thinking",
    async next(scope, permit) {
      const idea = await think(scope, permit, 0);
      if (!idea) return null;
      const step = stepNumber(idea);
      return { move: idea.plan.steps[0].move.move, text: () => hintText(idea, step) };
    },
    onNoMove: showNoIdea,
  });
}

/** @type {(scope: Scope, permit: Permit, rank: number) => Promise<Idea | null>} */
async function think(scope, permit, rank) {
  const thinking = showMessageIfSlow(scope, "hint.thinking", permit.kind === "hint");
  const idea = await runJob(thinking, "hint", { permit, idea: rank });
  thinking.end();
  return idea;
}
