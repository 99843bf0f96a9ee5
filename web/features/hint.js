// The coach in the page: a hint with its goal, other ideas when asked again, and watching it play.

import { busyWith, on } from "../session/events.js";
import { searchPosition } from "../session/jobs.js";
import { borrower } from "../session/loan.js";
import { ask, session } from "../session/session.js";
import { announce, describeHint } from "../table/access/announce.js";
import { hintText, sentences } from "../texts/coaching.js";
import { t } from "../texts/texts.js";
import { problemText } from "../texts/wording.js";
import { showMessage } from "../ui/notice.js";

/** @import { Idea } from "../generated/messages.js" */

/**
 * What the coach has made of the position on the table.
 * @typedef {object} Thought
 * @property {AbortSignal} signal
 * @property {ReturnType<typeof searchPosition<"hint">>[]} ideas  Each is searched for once, when first wanted.
 * @property {number} asked
 * @property {Idea} [shown]
 */

/** The pause after a move before the coach thinks ahead, so that a flurry of moves costs no thinking. */
const THINK_AHEAD_MS = 300;

/** @type {Thought | undefined} */
let thought;
let hasAsked = false;
/** The player has just made a plan's move, and the plan goes on. */
let isFollowing = false;
let timer = 0;

/** @type {import("./commands.js").Feature} */
export default (commands) => {
  on("player", (intent) => {
    const [now, next] = (!thought?.signal.aborted && thought?.shown?.plan) || [];
    const isObeyed = Object.entries(now?.move ?? {}).every(([key, value]) => Reflect.get(intent, key) === value);
    isFollowing = Boolean(next) && isObeyed;
  });
  // One search a move, and only for a player who asks for hints: nobody else pays for it.
  on("settled", ({ view, hints }) => {
    clearTimeout(timer);
    const { signal } = session.position;
    if (isFollowing && commands.isAllowed("hint")) busyWith(give(0));
    isFollowing = false;
    if (view.won || !(hints || hasAsked)) return;
    timer = setTimeout(() => signal.aborted || !session.isVisible || think(0), THINK_AHEAD_MS);
  });

  /** Undefined if the game has moved on, or there is no such idea. Of no best idea the player is told. */
  async function idea(/** @type {number} */ rank) {
    await ask("position", {});
    const [found, { signal }] = [think(rank), session.position];
    const slow = setTimeout(() => signal.aborted || showMessage("hint.thinking", [], signal), 400);
    const { answer, problem } = await found.finally(() => clearTimeout(slow));
    if (signal.aborted || borrower()) return undefined;
    if (answer || (rank && !problem)) return answer ?? undefined;
    thought = undefined;
    if (problem) showMessage(() => problemText(problem));
    else if (session.view?.won) showMessage("hint.won");
    else showMessage(session.state?.stuck ? "stuck" : "hint.none", commands.waysOut(), signal);
    return undefined;
  }

  /** @type {(rank: number, preface?: string) => Promise<Idea | undefined>} */
  async function give(rank, preface) {
    const found = await idea(rank);
    if (!found) return undefined;
    show(found, rank ? `hint.${found.rank}` : preface);
    await ask("mark", { key: session.view?.key ?? "", mark: "hint" });
    return found;
  }

  /** @type {(found: Idea, preface?: string) => void} */
  function show(found, preface) {
    const { view } = session;
    if (!thought || thought.signal.aborted || !view) return;
    thought.shown = found;
    const { move } = found.plan[0];
    const run = () => commands.showPlan(found, () => show(found, preface));
    const offers = found.plan.length > 1 ? [{ name: "plan", text: "hint.plan", run }] : [];
    commands.point({ ...move });
    showMessage(() => sentences(preface && t(preface), hintText(found)), offers, thought.signal);
    announce(describeHint(view, move));
  }

  async function hint() {
    if (await commands.pointAtPlayback()) return;
    hasAsked = true;
    await ask("position", {});
    const current = thoughtHere();
    const rank = current.asked++;
    if ((await give(rank)) || !rank || current !== thought || current.signal.aborted) return;
    current.asked = 1;
    await give(0, rank === 1 ? "hint.only" : undefined);
  }

  async function watchCoach() {
    const next = () => idea(0).then((found) => found && { move: found.plan[0].move, text: () => hintText(found) });
    if (await commands.mayHelp())
      await commands.playBack({ key: session.view?.key ?? "", next, text: "hint.thinking" });
  }

  return { hint: () => busyWith(hint()), watchCoach };
};

function thoughtHere() {
  const { signal } = session.position;
  if (thought?.signal !== signal) thought = { signal, ideas: [], asked: 0 };
  return thought;
}

/** @param {number} idea */
function think(idea) {
  const { ideas, signal } = thoughtHere();
  ideas[idea] ??= searchPosition("hint", { signal }, { idea });
  return ideas[idea];
}
