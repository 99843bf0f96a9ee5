// The puzzles and the drills: the player's level, their choice of game, the themes, and one exercise after another.

import address from "../../generated/exercises.js";
import { emit } from "../../session/events.js";
import { currentMode } from "../../session/mode.js";
import { ask } from "../../session/session.js";
import { CHOICES, changeSettings, settings } from "../../settings.js";
import { t } from "../../texts/texts.js";
import { isoDay, problemText } from "../../texts/wording.js";
import { choices, items, mainButton, note, variantPicker } from "../../ui/controls.js";
import { closePanel, closing } from "../../ui/dialog.js";
import { el } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { commands } from "../commands.js";
import { enterExercise } from "./exercise.js";
import { progressRow } from "./rows.js";

/** @import { Exercise, Problem, PuzzleProgress, TopicProgress, Wanted } from "../../generated/messages.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @import { Part } from "./practice.js" */
/** @typedef {(changes?: Parameters<typeof changeSettings>[0]) => Promise<void>} Choose */

/** Python asks for the exercises when it first needs them. From then on they are kept for offline use. */
const WITH_EXERCISES = {
  async meet() {
    const response = await fetch(address).catch(() => null);
    if (response?.ok && !settings.keepsExercises) changeSettings({ keepsExercises: true });
    return response?.ok ? response.text().catch(() => null) : null;
  },
};

/** The drills that the player's progress points to. @param {Wanted} wanted */
export const practise = (wanted) => begin({ ...wanted, isFromProgress: true });

/**
 * The exercise that follows the one named `after`.
 * @type {(wanted: Wanted & { isFromProgress?: boolean }, after?: string) => Promise<void>}
 */
async function begin(wanted, after = "") {
  const reply = ask("puzzle", { today: isoDay(), wanted, after }, WITH_EXERCISES);
  const showRefusal = (/** @type {Problem} */ problem) => closing(() => emit("refused", { problem }))();
  const exercise = await currentMode().answerOf(reply, showRefusal);
  closePanel();
  resumePuzzle({ exercise, wanted });
}

/** @param {{ exercise: Exercise, wanted: Parameters<typeof begin>[0], moves?: string }} open */
export function resumePuzzle({ exercise, wanted, moves }) {
  const { name, day } = exercise;
  const isDrill = exercise.kind === "puzzle" && !name.startsWith("puzzle/");
  const next = () => begin(wanted, name);
  const skip = () => currentMode().ask("note", { name, what: "skipped", day }).then(next);
  const setting = {
    ...wordsOf(exercise),
    why: () => "",
    next: { name: "next", text: "practice.next", run: next },
    meanwhile: [{ name: "skip", text: "puzzles.skip", run: skip }],
    onLeave: wanted.isFromProgress
      ? () => commands.statistics()
      : () => commands.practice(isDrill ? "drills" : "puzzles"),
    wanted,
  };
  enterExercise(exercise, setting, moves);
}

/** @type {(exercise: Exercise) => Pick<import("./exercise.js").Setting, "title" | "before" | "after">} */
function wordsOf({ kind, topic, level, goal, solution }) {
  const isDecision = Object.keys(goal).length === 0;
  if (kind === "mistake") {
    return {
      title: () => t("puzzles.own"),
      before: () => t(isDecision ? "puzzles.own.decide" : "puzzles.own.before"),
      after: ({ comesBack }) => t(comesBack ? "puzzles.own.again" : "puzzles.own.solved"),
    };
  }
  if (isDecision) {
    return { title: () => t(`theme.${topic}`), before: () => t(`drill.${topic}`), after: () => t("drill.right") };
  }
  const isSight = topic === "sight";
  return {
    title: () => (isSight ? t("theme.sight") : t("puzzles.one", { level })),
    before: () => (isSight ? t("drill.sight", { n: solution.split(" ").length }) : ""),
    after: () => t("puzzles.solved"),
  };
}

/** The game and the level that the player has chosen. @returns {Wanted} */
const chosen = () => ({ variant: settings.puzzleVariant, level: Number(settings.puzzleLevel) || 0 });

/** @param {PuzzleProgress} found */
function ownLevel({ level, levels, points, pointsNeeded }) {
  const steps = Array.from({ length: levels }, (_, index) => {
    const step = el("span");
    const filled = index + 1 === level ? points / pointsNeeded : Number(index < level);
    step.style.setProperty("--share", `${100 * filled}%`);
    return step;
  });
  return [
    el("p", { class: "lead" }, el("strong", { "data-name": "level" }, t("puzzles.level", { level }))),
    el("div", { class: "levels", "aria-hidden": "true" }, ...steps),
    note(t("puzzles.note")),
  ];
}

/** The game and the level, which hold for both puzzles and drills. @type {(found: PuzzleProgress, choose: Choose) => Node[]} */
function pickers({ variants }, choose) {
  const chooseVariant = (/** @type {string} */ puzzleVariant) => choose({ puzzleVariant });
  const level = choices({
    name: "level",
    legend: t("puzzles.levelChoice"),
    look: "segments",
    values: CHOICES.puzzleLevel,
    chosen: settings.puzzleLevel,
    label: (each) => [each === "auto" ? t("puzzles.ownLevel") : each],
    choose: (puzzleLevel) => choose({ puzzleLevel }),
  });
  return [
    el("h3", {}, t("new.game")),
    variantPicker(settings.puzzleVariant, chooseVariant, { ids: variants, none: t("puzzles.anyGame") }),
    level,
  ];
}

/** @param {TopicProgress} theme */
function themeRow(theme) {
  const sign = icon(/** @type {"turn"} */ (theme.topic));
  return progressRow(theme, sign, `theme.${theme.topic}`, () => begin({ ...chosen(), themes: [theme.topic] }));
}

/**
 * A part of the Practice panel that needs the exercises, and so may have to wait for them or go without.
 * @type {(content: (found: PuzzleProgress) => Child[], mainAction: (found: PuzzleProgress) => Child) => Part}
 */
const withExercises = (content, mainAction) => (scope, redraw) => {
  /** @type {{ answer?: PuzzleProgress, problem?: Problem }} */
  let reply = {};

  /** @type {Choose} */
  async function load(changes) {
    if (changes) changeSettings(changes);
    reply = await scope.whileOpen(ask("puzzles", { today: isoDay(), wanted: chosen() }, WITH_EXERCISES));
    redraw();
  }

  load();
  return {
    content() {
      if (reply.answer) return [...content(reply.answer), ...pickers(reply.answer, load)];
      return [note(problemText(reply.problem ?? { code: "not_ready" }))];
    },
    mainAction() {
      if (reply.problem) return mainButton("again", t("practice.again"), load);
      return reply.answer && mainAction(reply.answer);
    },
  };
};

export const puzzlesPart = withExercises(
  (found) => [
    ...ownLevel(found),
    found.mistakes > 0 &&
      el("p", { class: "praise", "data-name": "mistakes" }, t("puzzles.mistakes", { n: found.mistakes })),
    items(...found.themes.map(themeRow)),
    note(t("puzzles.rules")),
  ],
  () => mainButton("go", t("puzzles.go"), () => begin({ ...chosen(), ownFirst: true })),
);

export const drillsPart = withExercises(
  ({ drills }) => [note(t(drills.length ? "drills.note" : "drills.empty")), items(...drills.map(themeRow))],
  ({ drills }) => {
    // Of the kind that the player has done least of.
    const [due] = drills.toSorted((one, other) => one.solved / one.total - other.solved / other.total);
    return due && mainButton("go", t("drills.go"), () => begin({ ...chosen(), themes: [due.topic] }));
  },
);
