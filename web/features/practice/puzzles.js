// The puzzles: the player's level, the themes, and one puzzle after another.

import library from "../../generated/puzzles.js";
import { currentMode } from "../../session/mode.js";
import { t } from "../../texts/texts.js";
import { isoDay } from "../../texts/wording.js";
import { items, mainButton, note } from "../../ui/controls.js";
import { closePanel, openPanel } from "../../ui/dialog.js";
import { el } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { enterExercise } from "./exercise.js";
import { progressRow } from "./rows.js";

/** @import { Exercise, PuzzleProgress, TopicProgress } from "../../generated/messages.js" */

/** The puzzle that follows the one named `after`, in a theme or in any. */
async function begin(theme = "", after = "") {
  const exercise = await currentMode().ask("puzzle", { library, today: isoDay(), theme, after });
  closePanel();
  resumePuzzle({ exercise, theme });
}

/** @param {{ exercise: Exercise, theme: string, moves?: string }} open */
export function resumePuzzle({ exercise, theme, moves }) {
  const { name, level } = exercise;
  const isOwn = exercise.kind === "mistake";
  const next = () => begin(theme, name);
  const skip = () => currentMode().ask("note", { name, what: "skipped" }).then(next);
  const setting = {
    title: () => (isOwn ? t("puzzles.own") : t("puzzles.one", { level })),
    before: () => (isOwn ? t("puzzles.own.before") : ""),
    after: () => t(isOwn ? "puzzles.own.solved" : "puzzles.solved"),
    why: () => "",
    next: { name: "next", text: "puzzles.next", run: next },
    meanwhile: [{ name: "skip", text: "puzzles.skip", run: skip }],
    onLeave: puzzles,
    theme,
  };
  enterExercise(exercise, setting, moves);
}

/** @param {PuzzleProgress} found */
function content({ level, levels, points, pointsNeeded, themes, mistakes }) {
  const steps = Array.from({ length: levels }, (_, index) => {
    const step = el("span");
    const filled = index + 1 === level ? points / pointsNeeded : Number(index < level);
    step.style.setProperty("--share", `${100 * filled}%`);
    return step;
  });
  const row = (/** @type {TopicProgress} */ theme) =>
    progressRow(theme, icon(/** @type {"turn"} */ (theme.topic)), `theme.${theme.topic}`, () => begin(theme.topic));
  return [
    el("p", { class: "lead" }, el("strong", { "data-name": "level" }, t("puzzles.level", { level }))),
    el("div", { class: "levels", "aria-hidden": "true" }, ...steps),
    note(t("puzzles.note")),
    mistakes > 0 && el("p", { class: "praise", "data-name": "mistakes" }, t("puzzles.mistakes", { n: mistakes })),
    el("h3", {}, t("puzzles.themes")),
    items(...themes.map(row)),
    note(t("puzzles.rules")),
  ];
}

export async function puzzles() {
  /** @type {PuzzleProgress | undefined} */
  let found;
  const body = () => (found ? content(found) : [note(t("problem.not_ready"))]);
  const { redraw, scope } = openPanel("puzzles", body, () => found && mainButton("go", t("puzzles.go"), begin));
  found = await scope.ask("puzzles", { library, today: isoDay() });
  redraw();
}
