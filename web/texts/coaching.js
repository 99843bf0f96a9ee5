// Sentences about moves, plans and mistakes, in cards.

import { shortName } from "./cards.js";
import { t } from "./texts.js";

/** @import { Idea, Mistake, MoveDescription } from "../generated/messages.js" */

/** "9♠ onto 10♥". @param {MoveDescription} move */
export function moveText({ card, onto }) {
  if (!card) return t("step.deal");
  return t(onto ? "step.onto" : "step.empty", { card: shortName(card), onto: shortName(onto) });
}

/** The moves as Python reads them. @param {MoveDescription[]} moves */
export const notationOf = (moves) => moves.map(({ notation }) => notation).join(" ");

/** "Step 2 of 5: 9♠ onto 10♥", once `at` of the moves are made. @type {(moves: MoveDescription[], at: number, first?: number) => string} */
export function stepText(moves, at, first = 1) {
  if (!moves[at]) return t("plan.end");
  return t("hint.step", { step: first + at, steps: first + moves.length - 1, move: moveText(moves[at]) });
}

/** What the plan is for. @param {Idea} idea */
export function goalText({ reason, card, joins, spare, dealing }) {
  const cards = { card: shortName(card), joins: shortName(joins), suit: card && t(`table.suit.${card[1]}`) };
  if (spare) return t(`spare.${spare}`, { goal: t(`goal.${reason}`, cards) });
  return sentences(t(`reason.${reason}`, cards), dealing && t(`dealing.${dealing}`));
}

/** The goal, and then the move to make now. @param {Idea} idea */
export function hintText(idea) {
  const { plan, step, steps, split } = idea;
  const move = t(steps > 1 ? "hint.step" : "hint.move", { step, steps, move: moveText(plan[0]) });
  return sentences(goalText(idea), (steps > 1 || plan[0].card) && move, split && t(`split.${split}`));
}

/** "You dealt here; 3 moves would have turned a card." @param {Mistake} mistake */
export function mistakeText({ played, better, missed, card, joins }) {
  let did = "did.deal";
  if (played[0].card) did = played.at(-1)?.card ? "did.move" : "did.both";
  const values = { n: better.filter((move) => move.card).length, card: shortName(card), joins: shortName(joins) };
  return `${t(did, { move: moveText(played[0]) })}; ${t(`missed.${missed}`, { ...values, moves: t("moves", values) })}.`;
}

/** A share of the chance as whole points, with its sign. @param {number} share */
export const points = (share) => `${Math.round(100 * share) < 0 ? "−" : "+"}${Math.abs(Math.round(100 * share))}`;

/** @param {(string | false | null | undefined)[]} parts */
export const sentences = (...parts) => parts.filter(Boolean).join(" ");
