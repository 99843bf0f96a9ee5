// The exercise mode: a lesson's step, a puzzle or a drill, with its goal, the player's try, a hint and the solution.

import { keepExercise } from "../../session/first-view.js";
import { leaveMode } from "../../session/mode.js";
import { enterSandbox } from "../../session/sandbox.js";
import { ask } from "../../session/session.js";
import { announce, describeHint } from "../../table/access/announce.js";
import { moveText, sentences } from "../../texts/coaching.js";
import en from "../../texts/practice.en.js";
import nb from "../../texts/practice.nb.js";
import { addTexts, t } from "../../texts/texts.js";
import { closeOffer, pinMessage, showMessage, showMessageIfSlow } from "../../ui/notice.js";
import { commands } from "../commands.js";
import { costText, goalText, showGoalCounters } from "./goal.js";
import { verdictText } from "./verdict.js";

/** @import { Exercise, ExerciseState, Intent, NextSteps, Wanted } from "../../generated/messages.js" */
/** @import { Offer } from "../../ui/notice.js" */

/**
 * What differs between a lesson and a puzzle.
 * @typedef {object} Setting
 * @property {() => string} title
 * @property {() => string} before  Said before the goal.
 * @property {(state: ExerciseState) => string} after  Said once it is solved.
 * @property {() => string} why  Said of a wrong try, after its cost.
 * @property {Offer} next
 * @property {Offer[]} meanwhile  Offered while it is being tried.
 * @property {() => unknown} onLeave
 * @property {() => unknown} [onSolved]
 * @property {Wanted} [wanted]  Which exercises the next is taken from.
 */

addTexts({ en, nb });

/** A try that was left goes on where it stood, if the same exercise is opened again. */
let lastTry = { name: "", moves: "" };

/** @type {(exercise: Exercise, setting: Setting, moves?: string) => void} */
export function enterExercise(exercise, setting, movesMade) {
  const { name, day } = exercise;
  const moves = movesMade ?? (lastTry.name === name ? lastTry.moves : "");
  const handlers = { title: setting.title, onLeave: setting.onLeave, holdsClock: true };
  const again = { name: "again", text: "practice.again", run: () => enterExercise(exercise, setting, "") };
  const solution = { name: "solution", text: "practice.solution", run: showSolution };
  /** @type {ExerciseState | undefined} */
  let state;
  /** The search for the goal from the position on the table. @type {Promise<NextSteps> | undefined} */
  let nextSteps;
  /** What the goal lacks, once it is lost. @type {NextSteps["cost"] | undefined} */
  let cost;
  let isHinted = false;

  /** @type {(shown: ExerciseState, intent: Intent | null) => Promise<void>} */
  async function onShown(shown, intent) {
    state = shown;
    lastTry = { name, moves: shown.isSolved || shown.verdict ? "" : shown.moves };
    keepExercise({ view: shown.view, exercise, wanted: setting.wanted ?? {}, moves: shown.moves });
    showGoalCounters(mode.position, exercise.goal, shown.gains);
    // Only going back can mend a goal that is lost, but for a lucky card, which the search will find.
    if (intent?.op === "undo") cost = undefined;
    showStatus();
    if (shown.isSolved) setting.onSolved?.();
    const isOver = shown.isSolved || shown.verdict;
    nextSteps = isOver ? undefined : mode.position.ask("next_steps", { exercise, moves: shown.moves });
    const found = await nextSteps;
    cost = found?.verdict === "lost" ? found.cost : undefined;
    showStatus();
  }

  function showStatus() {
    const lacking = cost;
    const main = { isMain: true, takesFocus: true };
    const shown = state;
    const verdict = () => shown?.verdict && verdictText(exercise, shown.view.variant, shown.verdict, shown.isSolved);
    if (shown?.isSolved) {
      const text = () => sentences(setting.after(shown), exercise.kind === "puzzle" && verdict());
      pinMessage(mode, "mode", text, [{ ...setting.next, ...main }, closeOffer(leaveMode)]);
    } else if (lacking || shown?.verdict) {
      const text = () => sentences(lacking ? costText(exercise, lacking) : verdict(), setting.why());
      pinMessage(mode, "mode", text, [{ ...again, ...main }, solution, closeOffer(leaveMode)]);
    } else {
      const text = () => sentences(setting.before(), goalText(exercise));
      pinMessage(mode, "mode", text, [...(isHinted ? [solution] : setting.meanwhile), closeOffer(leaveMode)]);
    }
  }

  /** @returns {Promise<void>} */
  async function hint() {
    await mode.ask("position", {}); // After any move that was under way.
    const thinking = showMessageIfSlow(mode.position, "hint.thinking");
    const found = await nextSteps;
    thinking.end();
    if (!found || !state || mode.hasEnded) return;
    isHinted = true;
    showStatus();
    const [first] = found.moves;
    if (!first) return showMessage(mode, `practice.${found.verdict}`);
    commands.point({ ...first.move });
    showMessage(mode.position, () => t("practice.hint", { move: moveText(first), n: found.moves.length - 1 }));
    announce(describeHint(state.view, first.move));
    ask("note", { name, what: "hinted", day });
  }

  async function showSolution() {
    const { moves: steps } = await mode.ask("next_steps", { exercise, moves: "" });
    await mode.ask("note", { name, what: "shown", day });
    lastTry = { name, moves: "" };
    const view = (/** @type {number} */ at) => ask("solution_view", { exercise, at });
    commands.stepThrough(handlers, { moves: steps, view, offers: [again, { ...setting.next, isMain: true }] });
  }

  /** @type {(made: string, intent: Intent | null) => ReturnType<typeof ask<"practise">>} */
  const send = (made, intent) => ask("practise", { exercise, moves: made, intent });
  const placeOf = (/** @type {ExerciseState} */ shown) => shown.moves;
  const { mode } = enterSandbox("exercise", { ...handlers, hint }, { start: moves, send, placeOf, onShown });
}
