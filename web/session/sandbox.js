// A mode in which the player moves cards that do not count. Python keeps nothing, so each request has all the moves.

import { emit } from "./events.js";
import { enterMode } from "./mode.js";

/** @import { Intent, Problem, View } from "../generated/messages.js" */

/**
 * @template {{ view: View, moves: string }} S
 * @param {"analysis" | "exercise"} name
 * @param {Omit<import("./mode.js").Handlers, "act">} handlers
 * @param {object} sandbox
 * @param {string} sandbox.moves  Those that have been made already.
 * @param {(moves: string, intent: Intent | null) => Promise<{ answer?: S, problem?: Problem }>} sandbox.send
 * @param {(state: S, intent: Intent | null) => unknown} sandbox.onShown
 */
export function enterSandbox(name, handlers, { moves, send, onShown }) {
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();

  /** @param {Intent | null} intent  None for the first view. */
  async function play(intent) {
    const { answer, problem } = await mode.whileOpen(send(moves, intent));
    if (problem) emit("refused", { intent: intent ?? undefined, problem });
    if (!answer) return;
    moves = answer.moves;
    mode.show(answer.view, intent && !answer.view.won ? null : "instant");
    onShown(answer, intent);
  }

  /** @param {Intent | null} intent */
  function act(intent) {
    queue = queue.then(() => play(intent));
  }

  const mode = enterMode(name, { ...handlers, act });
  act(null);
  return mode;
}
