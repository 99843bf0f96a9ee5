// The ways into the analysis board: a review, a plain look back, one mistake, and the plan behind a hint.

import { currentMode, gameAt } from "../../session/mode.js";
import en from "../../texts/analysis.en.js";
import nb from "../../texts/analysis.nb.js";
import { addTexts } from "../../texts/texts.js";
import { commands } from "../commands.js";
import { AnalysisBoard } from "./board.js";

export { stepThrough } from "./solution.js";

addTexts({ en, nb });

/** Of the game on the table, or of any by its key. It goes to the worst mistake. @param {string} [key] */
export async function review(key) {
  const permit = await commands.askPermit(currentMode(), "review", { key });
  const board = await open(permit.key);
  board.startReview(permit, { goesToWorst: true });
}

/** Looking is free. So is the review of a game that is won, which therefore comes with it. @param {string} [key] */
export async function timeline(key) {
  const board = await open(key);
  if (board.game.won) board.askForReview({ goesToWorst: false });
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
