// The coach in the page: a hint with its reason, the next-best idea when asked again, and watching it play.

import { busyWith } from "../session/busy.js";
import { on } from "../session/events.js";
import { runJob } from "../session/jobs.js";
import { annotate, session, settled } from "../session/session.js";
import { cardName } from "../texts/cards.js";
import { t } from "../texts/texts.js";
import { problemText } from "../texts/wording.js";
import { say } from "../ui/notice.js";
import { waysOut } from "./ending/ending.js";
import { playBack, stopPlayback } from "./playback.js";

/**
 * @typedef {object} Hint
 * @property {{ op: "move", card: number, to: number } | { op: "deal" }} move
 * @property {string} reason
 * @property {number | null} column
 * @property {number} step
 * @property {number} steps
 */

/** The pause after a move before the coach thinks ahead, so that a flurry of moves costs no thinking. */
const THINK_AHEAD_MS = 300;

/** @param {ReturnType<typeof import("../table/table.js").createTable>} table */
export function createHints(table) {
  /** @type {{ signal: AbortSignal, outcome: ReturnType<typeof runJob>, asked: number } | undefined} */
  let thought;
  let timer = 0;

  /** The coach's ideas for the position on the table, worked out once. */
  function think() {
    const { signal } = session;
    if (thought?.signal !== signal) {
      thought = { signal, outcome: runJob("hint", { record: session.table?.game }, { signal }), asked: 0 };
    }
    return thought;
  }

  async function ask() {
    await settled();
    const current = think();
    const slow = setTimeout(() => current.signal.aborted || say(t("hint.thinking")), 400);
    const { answer, problem } = await current.outcome;
    clearTimeout(slow);
    if (current.signal.aborted) return null;
    if (problem) {
      thought = undefined;
      say(problemText(problem));
      return null;
    }
    /** @type {Hint[]} */
    const hints = answer.hints;
    if (!hints.length) {
      stopPlayback();
      if (session.table?.view.won) say(t("hint.won"));
      else say(t(session.stuck ? "stuck" : "hint.none"), waysOut());
      return null;
    }
    if (!current.asked) annotate((game) => ({ hints: game.hints + 1 }), { count: true });
    current.asked += 1;
    return { hints, index: (current.asked - 1) % hints.length };
  }

  // One search a move, and only for a player who has asked in this game or the last: nobody else pays for it.
  on("settled", () => {
    clearTimeout(timer);
    const { table: now, signal } = session;
    if (!now || now.view.won || !(now.game.hints || now.shelf[0]?.hints)) return;
    timer = setTimeout(() => signal.aborted || document.hidden || think(), THINK_AHEAD_MS);
  });

  return {
    async next() {
      stopPlayback();
      const found = await busyWith(ask());
      if (!found) return;
      const hint = found.hints[found.index];
      table.point(hint.move.op === "deal" ? { deal: true } : hint.move);
      say(found.index ? t("hint.other", { idea: hintText(hint) }) : hintText(hint), [], { lasting: true });
    },
    watchCoach() {
      const next = async () => {
        const best = (await ask())?.hints[0];
        return best && { move: best.move, text: hintText(best) };
      };
      return playBack(next, t("hint.thinking"));
    },
  };
}

/** @param {Hint} hint */
function hintText({ move, reason, column, step, steps }) {
  const why = t(`reason.${reason}`, { column: (column ?? 0) + 1 });
  if (move.op === "deal") return why;
  const columns = session.table?.view.columns ?? [];
  const from = columns.findIndex((cards) => cards.some(({ id }) => id === move.card));
  const card = cardName(columns[from].find(({ id }) => id === move.card)?.face ?? "");
  return t(steps > 1 ? "hint.plan" : "hint.move", { card, from: from + 1, to: move.to + 1, why, step, steps });
}
