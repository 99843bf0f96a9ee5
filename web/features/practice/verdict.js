// What is said once the player has made a decision.

import analysisEn from "../../texts/analysis.en.js";
import analysisNb from "../../texts/analysis.nb.js";
import { shortName } from "../../texts/cards.js";
import { moveText } from "../../texts/coaching.js";
import { comparisonText } from "../../texts/reviewing.js";
import { addTexts, t } from "../../texts/texts.js";

/** @import { DecisionVerdict, Exercise } from "../../generated/messages.js" */

addTexts({ en: analysisEn, nb: analysisNb });

/** What the other kind of answer would have cost, or else how this one compares with the coach's. @type {(exercise: Exercise, variant: string, verdict: DecisionVerdict, isRight: boolean) => string} */
export function verdictText({ topic }, variant, { comparison, rival }, isRight) {
  if (!rival) return isRight && comparison.grade !== "as_good" ? "" : comparisonText({ variant }, comparison);
  const values = { move: moveText(rival.move), card: shortName(rival.card), n: Math.round(100 * rival.cost) };
  return t(`rival.${topic}.${rival.isQuiet ? "quiet" : "active"}`, values);
}
