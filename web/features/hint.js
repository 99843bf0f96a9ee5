// The coach in the page: a hint with its goal, other ideas when asked again, and watching it play.

import { on } from "../session/events.js";
import { runJob } from "../session/jobs.js";
import { currentMode, gameAt, onPosition } from "../session/mode.js";
import { session } from "../session/session.js";
import { announce, describeHint } from "../table/access/announce.js";
import { hintText, sentences } from "../texts/coaching.js";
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

on("player", (intent) => {
  const [now, next] = (!latest?.scope.hasEnded && latest?.idea?.plan) || [];
  const isObeyed = Object.entries(now?.move ?? {}).every(([key, value]) => Reflect.get(intent, key) === value);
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
  const rank = latest && !latest.scope.hasEnded ? latest.rank + 1 : 0;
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
  const { move } = idea.plan[0];
  const showPlan = () => commands.showPlan(key, idea, () => show(key, idea, rank, preface));
  const offers = idea.plan.length > 1 ? [{ name: "plan", text: "hint.plan", run: showPlan }] : [];
  commands.point({ ...move });
  showMessage(scope, () => sentences(preface && t(preface), hintText(idea)), offers);
  announce(describeHint(session.view, move));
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
      return idea && { move: idea.plan[0].move, text: () => hintText(idea) };
    },
    onNoMove: showNoIdea,
  });
}

/** @type {(scope: Scope, permit: Permit, rank: number) => Promise<Idea | null>} */
async function think(scope, permit, rank) {
  const thinking = showMessageIfSlow(scope, "hint.thinking");
  const idea = await runJob(thinking, "hint", { permit, idea: rank });
  thinking.end();
  return idea;
}
