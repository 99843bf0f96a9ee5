// A lesson's step or a puzzle on the borrowed table: its goal, the player's try, a hint and the solution.

import { busyWith, emit } from "../../session/events.js";
import { borrow, endLoan, notationOf } from "../../session/loan.js";
import { ask } from "../../session/session.js";
import { announce, describeHint } from "../../table/access/announce.js";
import { moveText, sentences } from "../../texts/coaching.js";
import en from "../../texts/practice.en.js";
import nb from "../../texts/practice.nb.js";
import { addTexts, t } from "../../texts/texts.js";
import { problemText } from "../../texts/wording.js";
import { closePanel } from "../../ui/dialog.js";
import { closeOffer, dismissMessage, pinMessage, showMessage } from "../../ui/notice.js";
import { costText, goalCounters, goalText } from "./goal.js";

/** @import { Exercise, Intent, ExerciseState, Problem, NextSteps } from "../../generated/messages.js" */
/** @import { Offer } from "../../ui/notice.js" */

/**
 * What a lesson or a puzzle has of its own.
 * @typedef {object} Frame
 * @property {() => string} title
 * @property {() => string} before
 * @property {() => string} after
 * @property {() => string} why  Said of a wrong try, after its cost.
 * @property {Offer} next
 * @property {Offer[]} meanwhile
 * @property {() => unknown} leave
 */

addTexts({ en, nb });

/** A try that was left for the menu or a panel goes on where it stood. */
let left = { name: "", moves: "" };

/**
 * Put the exercise that was asked for on the table.
 * @param {Promise<{ answer?: Exercise, problem?: Problem }>} asked
 * @param {(exercise: Exercise) => Frame} frameOf
 * @param {import("../commands.js").Commands} commands
 */
export async function open(asked, frameOf, commands) {
  const { answer, problem } = await asked;
  closePanel();
  if (problem) showMessage(() => problemText(problem));
  if (answer) attempt(answer, frameOf(answer), commands, left.name === answer.name ? left.moves : "");
}

/** @type {(exercise: Exercise, frame: Frame, commands: import("../commands.js").Commands, moves: string) => void} */
function attempt(exercise, frame, commands, moves) {
  const { name } = exercise;
  const leave = () => [endLoan(), frame.leave()];
  const again = { name: "again", text: "practice.again", run: () => attempt(exercise, frame, commands, "") };
  const solution = { name: "solution", text: "practice.solution", run: () => busyWith(showSolution()) };
  const counters = goalCounters(exercise.goal);
  /** @type {ExerciseState | undefined} */
  let now;
  /** What is known of the way on from the position on the table. @type {Promise<NextSteps | undefined> | undefined} */
  let way;
  let search = new AbortController();
  /** @type {Promise<unknown>} */
  let turns = Promise.resolve();
  let isHinted = false;
  /** @type {NextSteps["cost"] | undefined} */
  let cost;

  /** @param {Intent | null} intent */
  async function play(intent) {
    if (signal.aborted || (now?.isSolved && intent?.op !== "undo")) return;
    search.abort();
    const { answer, problem } = await ask("practise", { exercise, moves: now?.moves ?? moves, intent });
    if (signal.aborted) return;
    if (answer) {
      show(answer.view, !now);
      counters.show(answer.gains);
      // Only going back can mend a goal that is lost, but for a lucky card, which the search will find.
      [now, cost] = [answer, intent?.op === "undo" ? undefined : cost];
      left = { name, moves: answer.isSolved ? "" : answer.moves };
      dismissMessage();
      tell();
    }
    if (problem) emit("refused", { ...(intent && { intent }), problem });
    way = now && !now.isSolved ? findWay(now) : undefined;
  }

  /** @param {ExerciseState} from */
  async function findWay(from) {
    search = new AbortController();
    const { answer } = await ask("next_steps", { exercise, moves: from.moves }, { signal: search.signal });
    if (!answer || from !== now || signal.aborted) return undefined;
    cost = answer.verdict === "lost" ? answer.cost : undefined;
    tell();
    return answer;
  }

  function tell() {
    const lacking = cost;
    if (now?.isSolved)
      pinMessage("loan", frame.after, [{ ...frame.next, isMain: true, takesFocus: true }, closeOffer(leave)]);
    else if (lacking) {
      const text = () => sentences(costText(exercise, lacking), frame.why());
      pinMessage("loan", text, [{ ...again, isMain: true, takesFocus: true }, solution, closeOffer(leave)]);
    } else {
      const text = () => sentences(frame.before(), goalText(exercise));
      pinMessage("loan", text, [...(isHinted ? [solution] : frame.meanwhile), closeOffer(leave)]);
    }
  }

  async function hint() {
    await turns;
    const slow = setTimeout(() => showMessage("hint.thinking", [], search.signal), 400);
    const found = await way;
    clearTimeout(slow);
    if (!found || !now || signal.aborted) return;
    isHinted = true;
    tell();
    const [first] = found.moves;
    if (!first) return showMessage(`practice.${found.verdict}`);
    commands.point({ ...first.move });
    showMessage(() => t("practice.hint", { move: moveText(first), n: found.moves.length - 1 }));
    announce(describeHint(now.view, first.move));
    await ask("note", { name, what: "hinted" });
  }

  async function showSolution() {
    const { answer } = await ask("next_steps", { exercise, moves: "" });
    if (!answer || signal.aborted) return;
    const steps = answer.moves;
    left = { name, moves: "" };
    await ask("note", { name, what: "shown" });
    await commands.stepThrough({
      isOnTable: false,
      moves: steps,
      look: (at) => ask("practise", { exercise, moves: notationOf(steps.slice(0, at)) }),
      title: frame.title,
      at: 0,
      text: (at) =>
        steps[at] ? t("hint.step", { step: at + 1, steps: steps.length, move: moveText(steps[at]) }) : t("plan.end"),
      offers: () => [again, { ...frame.next, isMain: true }],
      isPlaying: true,
      onClose: frame.leave,
    });
  }

  /** @param {Intent | null} intent */
  const act = (intent) => {
    turns = busyWith(turns.then(() => play(intent)));
  };
  const { show, signal } = borrow({ act, hint: () => busyWith(hint()), leave, title: frame.title, isOnTable: false });
  signal.addEventListener("abort", () => [search.abort(), counters.remove(), pinMessage("loan", null)]);
  act(null);
}
