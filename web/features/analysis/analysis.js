// The ways into the analysis board: a review or a plain look back, one mistake, and the plan behind a hint.

import { currentMode, gameAt } from "../../session/mode.js";
import en from "../../texts/analysis.en.js";
import nb from "../../texts/analysis.nb.js";
import { addTexts } from "../../texts/texts.js";
import { problemText } from "../../texts/wording.js";
import { showMessage } from "../../ui/notice.js";
import { commands } from "../commands.js";
import { AnalysisBoard } from "./board.js";

/** @import { Problem } from "../../generated/messages.js" */

export { stepThrough } from "./solution.js";

addTexts({ en, nb });

/**
 * Of the game on the table, or of any by its key. It goes to the worst mistake. Where a review costs something, or
 * cannot be given, the player may still look through the game, which is free.
 * @param {string} [key]
 * @param {{ isAgreed?: boolean }} [options]  Whether the player has been told the cost already.
 */
export async function review(key, { isAgreed = false } = {}) {
  const mode = currentMode();
  const look = { name: "look", text: "review.look", run: () => open(key) };
  const onProblem = (/** @type {Problem} */ problem) => showMessage(mode, () => problemText(problem), [look]);
  const permit = await commands.askPermit(mode, "review", { key, isAgreed, instead: look, onProblem });
  const board = await open(permit.key);
  board.startReview(permit, { goesToWorst: true });
}

/** One of the mistakes that the player's progress points to. @type {(key: string, index: number) => Promise<void>} */
export async function showMistake(key, index) {
  const game = await currentMode().ask("timeline", { key });
  const board = new AnalysisBoard(game, () => commands.statistics(game.variant));
  board.goTo(index);
  board.askForReview({ goesToWorst: false, wanted: index });
}

/**
 * @param {string} key
 * @param {import("./board.js").CoachPlan} plan
 * @param {() => unknown} onLeave
 */
export async function showPlan(key, plan, onLeave) {
  const game = await gameAt(key).ask("timeline", { key });
  new AnalysisBoard(game, onLeave, plan);
}

/** @param {string | undefined} key */
async function open(key) {
  const game = await currentMode().ask("timeline", { key: key ?? null });
  return new AnalysisBoard(game, game.isOnTable ? undefined : () => commands.statistics(game.variant));
}
