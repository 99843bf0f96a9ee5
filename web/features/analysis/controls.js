// The analysis board's controls: the strip beneath the cards, and the head that takes the counters' place.

import { chanceText } from "../../texts/wording.js";
import { button, el, find, setText } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { chanceDrawing } from "./chart.js";
import { iconButton, leaveButton, removePart, showStrip } from "./strip.js";

/** @import { BoardState, Timeline } from "../../generated/messages.js" */
/** @import { Review } from "./review.js" */

/**
 * @param {Parameters<typeof showStrip>[0]} mode
 * @param {Timeline} game
 * @param {object} actions
 * @param {(index: number) => void} actions.goTo
 * @param {(direction: 1 | -1) => void} actions.goToMistake
 * @param {() => void} actions.showGameLine
 * @param {() => void} actions.showCoachLine
 * @param {() => void} actions.openOverview
 */
export function showBoardControls(mode, { moves }, { goTo, goToMistake, showGameLine, showCoachLine, openOverview }) {
  /** The index of each mistake. @type {number[]} */
  let mistakes = [];
  let here = moves.length;
  const words = (/** @type {string} */ key) => el("span", { "data-text": key });
  const earlier = iconButton("previousMistake", "board.previousMistake", () => goToMistake(-1));
  const later = iconButton("nextMistake", "board.nextMistake", () => goToMistake(1));
  const lines = {
    game: button("game-line", words("board.game"), showGameLine, { class: "line" }),
    coach: button("coach-line", words("board.coach"), showCoachLine, { class: "line" }),
  };
  const lineChoice = el("div", { class: "lines", role: "group", "data-label": "board.lines" }, lines.game, lines.coach);
  const chance = el("b", { "data-name": "chance" });
  const chanceCounter = el("p", { hidden: true }, chance, " ", words("chance.label"));
  const overview = button("overview", [icon("overview"), words("overview.title")], openOverview, { class: "" });
  const head = el(
    "div",
    { id: "board-head" },
    chanceCounter,
    el("div", { class: "controls" }, overview),
    leaveButton(),
  );

  find("#counters").after(head);
  mode.onEnd(() => removePart(head));
  const strip = showStrip(mode, {
    moves,
    goTo,
    buttons: (previous, next) => [earlier, previous, next, later, lineChoice],
    keys: { PageUp: () => goToMistake(-1), PageDown: () => goToMistake(1) },
    marked: () => mistakes,
  });

  function enableJumps() {
    earlier.ariaDisabled = String(!mistakes.some((index) => index < here));
    later.ariaDisabled = String(!mistakes.some((index) => index > here));
  }

  return {
    /** @type {(state: BoardState, line: "game" | "coach" | "own") => void} */
    showPlace({ place, view }, line) {
      here = place.index + (place.sideLine ? 0.5 : 0);
      strip.showPlace(place.index, view);
      for (const [name, choice] of Object.entries(lines)) choice.ariaPressed = String(name === line);
      chance.classList.add("stale");
      chanceCounter.classList.toggle("absent", line !== "game");
      enableJumps();
    },
    /** @param {Review | undefined} review */
    showReview(review) {
      mistakes = review?.summary?.mistakes.map(({ index }) => index) ?? [];
      strip.drawing.replaceChildren(...(review ? chanceDrawing(moves.length, review) : []));
      strip.drawing.classList.toggle("working", Boolean(review && !review.summary));
      enableJumps();
    },
    /** @param {number | null} share */
    showChance(share) {
      chanceCounter.hidden = share === null;
      chance.classList.remove("stale");
      setText(chance, chanceText(share ?? 0));
    },
  };
}
