// Sentences about moves and plans, in cards.

import { shortName } from "./cards.js";
import { t } from "./texts.js";

/** @import { Idea, MoveDescription, Outline, Purpose } from "../generated/messages.js" */

/** "9♠ onto 10♥". @param {MoveDescription} move */
export function moveText({ card, onto }) {
  if (!card) return t("step.deal");
  return t(onto ? "step.onto" : "step.empty", { card: shortName(card), onto: shortName(onto) });
}

/** A plan's moves as Python reads them. @param {Outline} plan */
export const lineOf = ({ steps }) => steps.map(({ move }) => move.notation).join(" ");

/** "Step 2 of 5: 9♠ onto 10♥", once `at` of the moves are made. @type {(moves: MoveDescription[], at: number) => string} */
export function stepText(moves, at) {
  if (!moves[at]) return t("plan.end");
  return t("hint.step", { step: at + 1, steps: moves.length, move: moveText(moves[at]) });
}

/** What the whole plan is for. @param {Outline} plan */
export function goalText({ reason, card, spare }) {
  if (spare) return t(`spare.${spare}`, { goal: t(`goal.${reason}`, cardsIn({ card })) });
  return t(`reason.${reason}`, cardsIn({ card }));
}

/** "empty column 4". @param {Purpose} stage */
export const stageText = (stage) => t(`stage.${stage.kind}`, cardsIn(stage));

/**
 * The stage that a move belongs to, the move, and what it is for. Steps count from `firstStep`.
 * @type {(plan: Outline, at: number, firstStep?: number) => string}
 */
export function explainedStep({ steps, reason, card }, at, firstStep = 1) {
  const { move, purpose, stage, split } = steps[at];
  const counts = { step: firstStep + at, steps: firstStep + steps.length - 1 };
  const why = split && t(`split.${split}`);
  if (counts.steps === 1) return sentences(move.card && t("hint.move", { move: moveText(move) }), why);
  const isGoal = stage?.kind === reason && stage.card === card;
  return sentences(
    stage && !isGoal && t("hint.stage", { stage: stageText(stage) }),
    t("hint.step", { ...counts, move: move.card ? purposeText(move, purpose) : moveText(move) }),
    why,
  );
}

/** "6♥ onto 7♠, to free the 9♠". @type {(move: MoveDescription, purpose: Purpose) => string} */
function purposeText(move, purpose) {
  const isUncovering = purpose.kind === "free" || purpose.kind === "uncover";
  const hasTwin = isUncovering && (purpose.card === move.card || purpose.card === move.onto);
  return t(`purpose.${hasTwin ? "other" : purpose.kind}`, { ...cardsIn(purpose), move: moveText(move) });
}

/** The goal, and then the move to make now. @type {(idea: Idea, step: number) => string} */
export function hintText({ plan, dealing }, step) {
  return sentences(goalText(plan), dealing && step === 1 && t(`dealing.${dealing}`), explainedStep(plan, 0, step));
}

/** The blanks of a text. @param {Partial<Purpose>} about */
function cardsIn({ card = "", onto = "", column }) {
  const suit = card && t(`table.suit.${card[1]}`);
  return { card: shortName(card), onto: shortName(onto), suit, column: (column ?? 0) + 1 };
}

/** @param {(string | false | null | undefined)[]} parts */
export const sentences = (...parts) => parts.filter(Boolean).join(" ");
