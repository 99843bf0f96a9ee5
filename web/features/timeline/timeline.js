// Looking without playing: any game's timeline, and the steps of a hint's plan.

import { busyWith } from "../../session/events.js";
import { endLoan, lookAlong } from "../../session/loan.js";
import { ask, session } from "../../session/session.js";
import { settings } from "../../settings.js";
import { goalText, moveText, sentences } from "../../texts/coaching.js";
import { t } from "../../texts/texts.js";
import { problemText } from "../../texts/wording.js";
import { showMessage } from "../../ui/notice.js";
import { openMoveList } from "./move-list.js";
import { stepThrough } from "./stepper.js";

/** @import { Commands } from "../commands.js" */

/** @type {import("../commands.js").Feature} */
export default (commands) => {
  const { point, review } = commands;
  /** @type {Commands["timeline"]} */
  async function timeline(name, start) {
    const { answer: line, problem } = await ask("timeline", { key: name ?? null });
    if (!line) return problem && showMessage(() => problemText(problem));
    const { key, moves, isOnTable } = line;
    if (isOnTable && (key !== session.view?.key || session.view.predicted)) return undefined;
    if (!moves.length) return showMessage("timeline.empty");
    const n = moves.length;
    const text = (/** @type {number} */ at) =>
      at < n ? t("timeline.before", { at: at + 1, n, move: moveText(moves[at]) }) : t("timeline.end", { n });
    const offers = (/** @type {number} */ at) => {
      const list = () => openMoveList(moves, at, walk, () => commands.copy(key, at));
      const playOn = () => [endLoan(), ask("rewind", { key, index: at })];
      const other =
        isOnTable && at < n && !settings.strict
          ? { name: "play-on", text: () => t("timeline.playOn", { n: n - at }), run: playOn }
          : { name: "review", text: "review.title", run: () => review(key) };
      return [{ name: "list", text: "moveList.title", run: list }, other];
    };
    const look = (/** @type {number} */ index) => ask("look", { key, index });
    const walk = (/** @type {number} */ at) => stepThrough({ look, isOnTable, moves, at, text, offers }, point);
    return walk(start ?? n);
  }

  /** @type {Commands["showPlan"]} */
  async function showPlan(idea, onClose) {
    const [{ plan, step, steps }, { signal }] = [idea, session.position];
    const { answer: line } = await ask("timeline", {});
    if (!line || signal.aborted) return;
    const text = (/** @type {number} */ at) =>
      sentences(
        goalText(idea),
        plan[at] ? t("hint.step", { step: step + at, steps, move: moveText(plan[at]) }) : t("plan.end"),
      );
    const offers = () => [{ name: "back-to-game", text: "plan.back", run: () => [endLoan(), onClose()], isMain: true }];
    const where = { look: lookAlong(line.key, line.moves.length, plan), isOnTable: true };
    await stepThrough({ ...where, moves: plan, at: 0, text, offers, isPlaying: true, onClose }, point);
  }

  return {
    timeline: (key, at) => busyWith(Promise.resolve(timeline(key, at))),
    showPlan: (idea, onClose) => busyWith(Promise.resolve(showPlan(idea, onClose))),
    stepThrough: (walk) => stepThrough(walk, point),
  };
};
