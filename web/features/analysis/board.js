// The analysis board: any position of a game, the lines that the player tries from there, and the coach's line.

import { runJob } from "../../session/jobs.js";
import { gameAt } from "../../session/mode.js";
import { enterSandbox } from "../../session/sandbox.js";
import { ask, session } from "../../session/session.js";
import { announce, describeHint } from "../../table/access/announce.js";
import { lineOf, sentences } from "../../texts/coaching.js";
import { comparisonText, gameMoveText, planStepText } from "../../texts/reviewing.js";
import { t } from "../../texts/texts.js";
import { problemText, variantOf } from "../../texts/wording.js";
import { pinMessage, showMessage, showMessageIfSlow } from "../../ui/notice.js";
import { commands } from "../commands.js";
import { showBoardControls } from "./controls.js";
import { openOverview } from "./overview.js";
import { beginReview, mistakeAt } from "./review.js";

/** @import { BoardState, Comparison, MoveDescription, Outline, Permit, Place, Timeline } from "../../generated/messages.js" */
/** @import { Scope } from "../../session/scope.js" */
/** @import { Offer } from "../../ui/notice.js" */
/** @import { Words } from "../../texts/texts.js" */
/**
 * @typedef {object} CoachPlan
 * @property {Outline} outline
 * @property {number} [firstStep]  The number of its first move, where a hint has shown earlier ones.
 */

/**
 * @typedef {object} ReviewOptions
 * @property {boolean} goesToWorst
 * @property {number} [wanted]  The index of a mistake to name, even where the game has worse ones.
 */

/** @type {(index: number) => Place} */
const onGameLine = (index) => ({ index, sideLine: "", steps: 0 });
const movesIn = (/** @type {string} */ line) => (line ? line.split(" ") : []);

export class AnalysisBoard {
  /** @type {import("./review.js").Review | undefined} */
  review;
  /** Tells an open panel that the review has come further. */
  onReviewChange = () => {};
  /** @type {BoardState | undefined} */
  #shown;
  /** The coach's line that was last asked for, and where it begins. @type {(CoachPlan & { start: Place }) | undefined} */
  #plan;
  /** The plan of the hint that opened the board. @type {CoachPlan | undefined} */
  #hinted;
  #jump;
  #controls;
  /** A review goes to the worst mistake, unless the player has begun to look around. */
  #goesToWorst = false;

  /**
   * @param {Timeline} game
   * @param {(() => unknown) | undefined} onLeave
   * @param {CoachPlan} [hinted]
   */
  constructor(game, onLeave, hinted) {
    this.game = game;
    this.#hinted = hinted;
    const end = onGameLine(game.moves.length);
    const { mode, jump } = enterSandbox(
      "analysis",
      { onLeave, holdsClock: true, hint: () => this.#showCoachLine() },
      {
        start: hinted ? this.#takePlan(hinted, end) : end,
        send: (place, intent) => {
          if (intent) this.#goesToWorst = false;
          return ask("board", { key: game.key, place, intent });
        },
        placeOf: (/** @type {BoardState} */ state) => state.place,
        onShown: (state) => this.#show(state),
      },
    );
    this.mode = mode;
    this.#jump = jump;
    this.#controls = showBoardControls(mode, game, {
      goTo: (index) => this.goTo(index),
      goToMistake: (direction) => this.#goToMistake(direction),
      showGameLine: () => this.goTo(this.index),
      showCoachLine: () => this.#showCoachLine(),
      openOverview: () => openOverview(this),
    });
  }

  /** How many moves of the game's line have been made. */
  get index() {
    return this.#shown?.place.index ?? this.game.moves.length;
  }

  /** @param {number} index */
  goTo(index) {
    this.#goesToWorst = false;
    this.#jump(onGameLine(index));
  }

  /** @param {ReviewOptions} options */
  async askForReview(options) {
    const permit = await commands.askPermit(this.mode, "review", { key: this.game.key });
    return this.review ?? this.startReview(permit, options);
  }

  /** @type {(permit: Permit, options: ReviewOptions) => import("./review.js").Review} */
  startReview(permit, { goesToWorst, wanted }) {
    this.#goesToWorst = goesToWorst;
    this.review = beginReview(this.mode, permit, {
      wanted,
      onChange: () => this.#showReview(),
      onProblem: (problem) => {
        this.review = undefined;
        this.#showReview();
        showMessage(this.mode, () => problemText(problem));
      },
    });
    if (this.#shown) this.#explain(this.#shown);
    this.#showReview();
    return this.review;
  }

  /** Undoing back to here, if the rules of this game allow it. @returns {Offer | undefined} */
  playFromHere() {
    const { key, moves, isOnTable } = this.game;
    const { index } = this;
    if (!isOnTable || index === moves.length || session.view?.withheld?.includes("undo")) return undefined;
    const run = () => gameAt(key).ask("rewind", { key, index });
    return { name: "play-on", text: () => t("board.playOn", { n: moves.length - index }), run };
  }

  #showReview() {
    const { review } = this;
    this.#controls.showReview(review);
    if (review && !review.summary) return;
    this.onReviewChange();
    const worst = review?.summary?.mistakes[0];
    if (worst && this.#goesToWorst) this.goTo(worst.index);
    else if (this.#shown && this.#lineAt(this.#shown.place) === "game") this.#explain(this.#shown);
  }

  /** @param {BoardState} state */
  #show(state) {
    this.#shown = state;
    this.#controls.showPlace(state, this.#lineAt(state.place));
    this.#explain(state);
  }

  /** @type {(place: Place) => "game" | "coach" | "own"} */
  #lineAt({ index, sideLine, steps }) {
    const start = this.#plan?.start;
    if (start?.index === index && start.sideLine === sideLine && steps >= start.steps) return "coach";
    return steps ? "own" : "game";
  }

  /** The words, the ghost of the next move, and the chance. @param {BoardState} state */
  #explain({ place, view }) {
    const line = this.#lineAt(place);
    if (line === "own") return this.#explainOwnLine(place);
    if (line === "coach" && this.#plan) {
      const { outline, start, firstStep } = this.#plan;
      const at = place.steps - start.steps;
      const next = outline.steps[at]?.move;
      pointAt(next);
      if (next) announce(describeHint(view, next.move));
      return this.#say(() => planStepText(outline, at, firstStep));
    }
    pointAt(place.sideLine ? undefined : this.game.moves[place.index]);
    this.#say(() => gameMoveText(this.game, this.review, place.index), this.playFromHere());
    return this.#showChance(place.index);
  }

  /** @param {Place} place */
  async #explainOwnLine(place) {
    if (!this.review) return this.#say("board.ownLine");
    this.#say("board.comparing");
    const found = await this.#compare(this.mode.position, this.review.permit, place);
    return this.#say(() => comparisonText(this.game, found));
  }

  /** Once there is a review, its words need the room, and only the overview has the offer. @type {(text: Words, offer?: Offer) => void} */
  #say(text, offer) {
    const offers = [];
    const isOnCoachLine = this.#shown && this.#lineAt(this.#shown.place) === "coach";
    const isLooking = !this.review && !isOnCoachLine && this.game.moves.length > 0;
    const run = () => this.askForReview({ goesToWorst: !this.#shown?.place.steps });
    if (isLooking) offers.push({ name: "review", text: "review.confirm", run });
    if (isLooking && offer) offers.push(offer);
    pinMessage(this.mode, "mode", text, offers);
  }

  /** @param {number} index */
  async #showChance(index) {
    const { review, mode } = this;
    if (!review || !variantOf(this.game.variant).hasChance) return;
    const known = review.points.find((point) => point.index === index)?.chance;
    const { permit } = review;
    const options = { priority: /** @type {const} */ ("shown"), onProblem: () => {} };
    this.#controls.showChance(known ?? (await runJob(mode.position, "chance", { permit, index }, options)));
  }

  /** @type {(scope: Scope, permit: Permit, place: Place) => Promise<Comparison | null>} */
  #compare(scope, permit, { index, sideLine, steps }) {
    const tried = movesIn(sideLine).slice(0, steps).join(" ");
    const known = this.#knownPlan(index)?.outline;
    return runJob(scope, "compare", { permit, index, tried, better: known ? lineOf(known) : "" });
  }

  /** The plan that a mistake or the hint has named for a position. @type {(index: number) => CoachPlan | undefined} */
  #knownPlan(index) {
    if (this.#hinted && index === this.game.moves.length) return this.#hinted;
    const mistake = mistakeAt(this.review, index);
    return mistake && { outline: mistake.better };
  }

  /** @returns {Promise<void>} */
  async #showCoachLine() {
    this.#goesToWorst = false;
    await this.mode.ask("position", {}); // After any move that was under way.
    if (!this.#shown) return;
    const { place } = this.#shown;
    const { position } = this.mode;
    if (this.#lineAt(place) === "coach") return this.#explain(this.#shown);
    const known = this.#knownPlan(place.index);
    if (known && !(this.game.won && place.steps))
      return this.#jump(this.#takePlan(known, onGameLine(place.index), place));
    const { permit } = this.review ?? (await position.whileOpen(this.askForReview({ goesToWorst: false })));
    const thinking = showMessageIfSlow(position, "hint.thinking", true);
    const found = await this.#compare(thinking, permit, place);
    thinking.end();
    if (!found) return showMessage(position, this.#shown.view.won ? "board.won" : "hint.none");
    const from = { index: place.index, sideLine: found.before, steps: movesIn(found.before).length };
    return this.#jump(this.#takePlan({ outline: found.plan }, from, place));
  }

  /**
   * Make a plan the coach's line. Returns the place to show it at: its start, or as far as the player has followed it.
   * @type {(plan: CoachPlan, from: Place, now?: Place) => Place}
   */
  #takePlan(plan, from, now = from) {
    const start = { ...from, sideLine: sentences(from.sideLine, lineOf(plan.outline)) };
    this.#plan = { ...plan, start };
    const made = movesIn(now.sideLine).slice(0, now.steps);
    const planned = movesIn(start.sideLine);
    return made.every((move, at) => move === planned[at]) ? { ...start, steps: now.steps } : start;
  }

  /** From a side line, the mistake that it starts at is the nearest one back. @param {1 | -1} direction */
  #goToMistake(direction) {
    const indexes = (this.review?.summary?.mistakes ?? []).map(({ index }) => index).sort((one, other) => one - other);
    const here = this.index + (this.#shown?.place.sideLine ? 0.5 : 0);
    const found = direction > 0 ? indexes.find((index) => index > here) : indexes.findLast((index) => index < here);
    if (found !== undefined) this.goTo(found);
  }
}

/** @param {MoveDescription | undefined} next */
function pointAt(next) {
  commands.point(next ? { ...next.move } : null);
}
