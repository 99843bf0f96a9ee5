// Sentences about a review and the lines on the analysis board. Facts come first, and then the price.

import { shortName } from "./cards.js";
import { explainedStep, goalText, moveText, sentences, stageText } from "./coaching.js";
import { t } from "./texts.js";
import { chanceText, variantOf } from "./wording.js";

/** @import { Comparison, Fact, Find, Mistake, Outline, Permit, Point, Summary, Timeline } from "../generated/messages.js" */
/** @typedef {{ permit: Permit, points: Point[], summary?: Summary }} Review */

/** A plan of more moves than this is told by its stages. */
const SHORT_PLAN = 6;

/** "Move 33: a mistake". @param {Mistake} mistake */
export const mistakeTitle = ({ index, grade }) => t(`mistake.${grade}`, { at: index + 1 });

/** "You dealt. Four moves would have turned a card. That cost about…" @type {(game: Timeline, mistake: Mistake) => string} */
export function mistakeText(game, { index, did, turned, fact, better, cost }) {
  const done = t(`did.${did}`, { move: moveText(game.moves[index]), card: shortName(turned) });
  return sentences(done, missedText(fact, better), priceText(game, cost));
}

/** What the coach's plan would have done. @type {(fact: Fact, plan: Outline) => string} */
function missedText({ missed, table, card, joins }, plan) {
  const n = plan.steps.filter(({ move }) => move.card).length;
  const values = { card: shortName(card), joins: shortName(joins) };
  if (missed === "deal") return t("missed.deal");
  if (table === "unclear") return t("missed.unclear");
  const isLong = n > SHORT_PLAN;
  const onTheWay = isLong && stagesText(plan);
  if (missed === "win") return sentences(t("missed.win"), onTheWay);
  const gain = t(isLong && missed === "join" ? "missed.joins" : `missed.${table ?? missed}`, values);
  const moves = t(isLong ? "moves.many" : `moves.${n}`);
  const isThePurpose = missed === "collect" || missed === "turn" || table === "other_card";
  const purpose = plan.card ? plan.reason : "deal";
  return sentences(t(isThePurpose ? "missed.only" : `missed.also.${purpose}`, { moves, gain }), onTheWay);
}

/** Empty if no stage is worth naming. @param {Outline} plan */
function stagesText({ mainStages }) {
  const [first, second] = mainStages.map(stageText);
  return first ? t("plan.stages", { n: mainStages.length, first, second }) : "";
}

/** @type {(game: { variant: string }, cost: number) => string} */
function priceText({ variant }, cost) {
  return variantOf(variant).hasChance ? t("review.price", { n: Math.round(100 * cost) }) : "";
}

/** @param {Find} find */
export const findText = ({ fewest }) => t("find.turn", { n: fewest });

/** What can be said of the game as a whole. @param {Review} review */
export function verdictText({ permit, summary }) {
  if (!summary) return t("review.working");
  const { notOwn = [], mayLackSome } = permit.aided ?? {};
  const whose = sentences(
    notOwn.length > 0 && t("review.notOwn", { n: notOwn.length }),
    mayLackSome && t("review.unsure"),
  );
  if (summary.mistakes.length) return sentences(t("review.mistakes", { n: summary.mistakes.length }), whose);
  return sentences(t(summary.isGood ? "review.good" : "review.nothing"), whose);
}

/** Where the chance went. @type {(game: Timeline, review: Review) => string} */
export function luckText({ variant }, { permit, points, summary }) {
  if (!variantOf(variant).hasChance) return t("review.rough");
  const ends = { from: chanceText(points[0].chance), to: chanceText(points[points.length - 1].chance) };
  const luck = Math.round(100 * (summary?.luck ?? 0));
  const play = Math.round(-100 * (summary?.play ?? 0));
  const shares = sentences(
    t(luck < 0 ? "review.badLuck" : "review.goodLuck", { n: Math.abs(luck) }),
    t("review.play", { n: play }),
  );
  // Moves that were made for the player are neither luck nor play.
  return sentences(t("review.chance", ends), !permit.aided?.notOwn.length && shares);
}

/** What is said at a position of the game's own line. @type {(game: Timeline, review: Review | undefined, index: number) => string} */
export function gameMoveText(game, review, index) {
  const n = game.moves.length;
  if (index === n) return review ? verdictText(review) : t("board.end", { n });
  const mistake = review?.summary?.mistakes.find((each) => each.index === index);
  if (mistake) return `${mistakeTitle(mistake)}. ${mistakeText(game, mistake)}`;
  const find = review?.summary?.find;
  if (find?.index === index) return `${t("find.title", { at: index + 1 })}. ${findText(find)}`;
  const move = t("board.move", { at: index + 1, n, move: moveText(game.moves[index]) });
  return sentences(move, review?.permit.aided?.notOwn.includes(index) && t("board.notOwn"));
}

/** What is said once `at` moves of the coach's line are made. @type {(plan: Outline, at: number, firstStep?: number) => string} */
export function planStepText(plan, at, firstStep) {
  if (at === plan.steps.length) return t("plan.end");
  const goal = goalText({ ...plan, spare: at ? null : plan.spare });
  const isLong = plan.steps.length > SHORT_PLAN;
  return sentences(goal, isLong && !at && stagesText(plan), explainedStep(plan, at, firstStep));
}

/** How a line that the player tries compares with the coach's. @type {(game: { variant: string }, found: Comparison | null) => string} */
export function comparisonText(game, found) {
  if (!found) return t("try.unknown");
  const { isSame, isOpen, grade, fact, plan, cost } = found;
  if (isSame) return t(isOpen ? "try.sameSoFar" : "try.same");
  if (grade === "as_good") return t(isOpen ? "try.open" : "try.as_good");
  if (grade === "weaker") return t("try.weaker");
  return sentences(t(`try.${grade}`), !isOpen && missedText(fact, plan), priceText(game, cost));
}
