// An exercise's solution, which plays by itself until the player steps.

import { enterSandbox } from "../../session/sandbox.js";
import { Scope } from "../../session/scope.js";
import { paced } from "../../settings.js";
import { clamp } from "../../table/geometry.js";
import { stepText } from "../../texts/coaching.js";
import { pinMessage, showMessage } from "../../ui/notice.js";
import { commands } from "../commands.js";
import { leaveButton, showStrip } from "./strip.js";

/** @import { Intent, MoveDescription, Problem, View } from "../../generated/messages.js" */

const STEP_MS = 1300;

/**
 * @param {Omit<import("../../session/mode.js").Handlers, "act">} handlers
 * @param {object} solution
 * @param {MoveDescription[]} solution.moves
 * @param {(at: number) => Promise<{ answer?: View, problem?: Problem }>} solution.view  After so many of the moves.
 * @param {import("../../ui/notice.js").Offer[]} solution.offers
 */
export function stepThrough(handlers, { moves, view, offers }) {
  /** @type {Intent} */
  const BY_ITSELF = { op: "redo" };
  let shownAt = 0;

  /** @type {(from: number, intent: Intent | null) => Promise<{ answer?: { view: View, at: number }, problem?: Problem }>} */
  async function send(from, intent) {
    if (intent && intent !== BY_ITSELF) playing.end();
    if (intent && intent.op !== "undo" && intent.op !== "redo") {
      showMessage(mode.position, "board.looking");
      return {};
    }
    const at = clamp(0, from + Number(intent?.op === "redo") - Number(intent?.op === "undo"), moves.length);
    const { answer, problem } = await view(at);
    return problem ? { problem } : { answer: { view: /** @type {View} */ (answer), at } };
  }

  /** @param {{ view: View, at: number }} state */
  function onShown({ view: shown, at }) {
    shownAt = at;
    strip.showPlace(at, shown);
    pointAtNext();
    pinMessage(mode, "mode", () => stepText(moves, at), offers);
    if (at < moves.length) playing.after(paced(STEP_MS), () => mode.handlers.act(BY_ITSELF));
  }

  function pointAtNext() {
    const move = moves[shownAt]?.move;
    commands.point(move ? { ...move } : null);
  }

  /** @param {number} at */
  function goTo(at) {
    playing.end();
    jump(at);
  }

  const sandbox = { start: 0, send, placeOf: (/** @type {{ view: View, at: number }} */ { at }) => at, onShown };
  const { mode, jump } = enterSandbox("exercise", { ...handlers, hint: pointAtNext }, sandbox);
  const playing = new Scope(mode);
  const strip = showStrip(mode, { moves, goTo, buttons: (previous, next) => [previous, next, leaveButton()] });
}
