// A mode in which the player moves cards that do not count. Python keeps nothing between requests, so each of them
// brings the place that the player has come to.

import { emit } from "./events.js";
import { enterMode, giveUpMode } from "./mode.js";

/** @import { Intent, Problem, View } from "../generated/messages.js" */

/**
 * @template P
 * @template {{ view: View }} S
 * @param {"analysis" | "exercise"} name
 * @param {Omit<import("./mode.js").Handlers, "act">} handlers
 * @param {object} sandbox
 * @param {P} sandbox.start
 * @param {(place: P, intent: Intent | null) => Promise<{ answer?: S, problem?: Problem }>} sandbox.send
 * @param {(state: S) => P} sandbox.placeOf
 * @param {(state: S, intent: Intent | null) => unknown} sandbox.onShown
 */
export function enterSandbox(name, handlers, { start, send, placeOf, onShown }) {
  let place = start;
  /** @type {{ jumpTo?: P, intent: Intent | null }[]} */
  let waiting = [];
  let isAsking = false;

  async function askInTurn() {
    if (isAsking) return;
    isAsking = true;
    for (let next = waiting.shift(); next; next = waiting.shift()) {
      const { jumpTo = place, intent } = next;
      const { answer, problem } = await mode.whileOpen(send(jumpTo, intent));
      if (problem && !intent) return giveUpMode(problem);
      if (problem && intent) emit("refused", { intent, problem });
      if (!answer) continue;
      place = placeOf(answer);
      mode.show(answer.view, intent && !answer.view.won ? null : "instant");
      onShown(answer, intent);
    }
    isAsking = false;
  }

  /** @param {Intent} intent */
  function act(intent) {
    waiting.push({ intent });
    askInTurn();
  }

  /** A scrubber moves faster than the engine answers, so a jump replaces whatever still waits. @param {P} jumpTo */
  function jump(jumpTo) {
    waiting = [{ jumpTo, intent: null }];
    askInTurn();
  }

  const mode = enterMode(name, { ...handlers, act });
  jump(start);
  return { mode, jump };
}
