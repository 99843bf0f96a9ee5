// Looking without playing: any game's timeline, and the steps of a hint's plan.

import { currentMode, gameAt, leaveMode } from "../../session/mode.js";
import { ask, session } from "../../session/session.js";
import { goalText, moveText, notationOf, sentences, stepText } from "../../texts/coaching.js";
import { t } from "../../texts/texts.js";
import { commands } from "../commands.js";
import { openMoveList } from "./move-list.js";
import { stepThrough } from "./stepper.js";

export { stepThrough };

/** Of the game on the table, or of any by its key. @type {(which?: string, start?: number) => Promise<void>} */
export async function timeline(which, start) {
  const { key, moves, isOnTable } = await currentMode().ask("timeline", { key: which ?? null });
  const n = moves.length;

  /** @param {number} at */
  const text = (at) =>
    at < n ? t("timeline.before", { at: at + 1, n, move: moveText(moves[at]) }) : t("timeline.end", { n });

  /** @param {number} at */
  function offers(at) {
    const listMoves = () => openMoveList(moves, at, open, () => commands.copy(key, at));
    const list = { name: "list", text: "moveList.title", run: listMoves };
    if (!isOnTable || at === n || session.view?.withheld?.includes("undo")) {
      return [list, { name: "review", text: "review.title", run: () => commands.review(key) }];
    }
    const playOn = () => gameAt(key).ask("rewind", { key, index: at });
    return [list, { name: "play-on", text: () => t("timeline.playOn", { n: n - at }), run: playOn }];
  }

  const view = (/** @type {number} */ at) => ask("timeline_view", { key, at });
  const open = (/** @type {number} */ at) =>
    stepThrough({ holdsClock: !isOnTable }, { moves, view, text, offers, start: at });
  open(start ?? n);
}

/** @type {(key: string, idea: import("../../generated/messages.js").Idea, onLeave: () => unknown) => void} */
export function showPlan(key, idea, onLeave) {
  if (gameAt(key).hasEnded) return;
  const moves = idea.plan;
  const view = (/** @type {number} */ at) => ask("plan_view", { key, moves: notationOf(moves), at });
  const text = (/** @type {number} */ at) => sentences(goalText(idea), stepText(moves, at, idea.step));
  const offers = () => [{ name: "back-to-game", text: "plan.back", run: leaveMode, isMain: true }];
  stepThrough({ onLeave }, { moves, view, text, offers, isPlaying: true });
}
