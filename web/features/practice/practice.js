// The Practice panel: lessons, puzzles and drills. It opens on the part that has the next thing to do.

import { t } from "../../texts/texts.js";
import { isoDay } from "../../texts/wording.js";
import { choices, note } from "../../ui/controls.js";
import { openPanel } from "../../ui/dialog.js";
import { lessonsPart, resumeLesson } from "./lessons.js";
import { drillsPart, puzzlesPart, resumePuzzle } from "./puzzles.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { Scope } from "../../session/scope.js" */

/**
 * What the panel shows of one part. It is made when the player turns to that part, and `redraw` is called once it is filled.
 * @typedef {(scope: Scope, redraw: () => void) => { content: () => Child[], mainAction: () => Child }} Part
 */

const PARTS = { lessons: lessonsPart, puzzles: puzzlesPart, drills: drillsPart };
const NAMES = /** @type {(keyof typeof PARTS)[]} */ (Object.keys(PARTS));

export { firstLesson } from "./lessons.js";
export { practise } from "./puzzles.js";

/** @param {keyof typeof PARTS} [first] */
export async function practice(first) {
  /** @type {{ name: keyof typeof PARTS, part: ReturnType<Part> } | undefined} */
  let shown;

  /** @param {keyof typeof PARTS} name */
  function turnTo(name) {
    shown = { name, part: PARTS[name](scope, redraw) };
    redraw();
  }

  function content() {
    if (!shown) return [note(t("problem.not_ready"))];
    const tabs = choices({
      name: "part",
      legend: t("practice.title"),
      look: "tabs",
      values: NAMES,
      chosen: shown.name,
      label: (name) => [t(`${name}.title`)],
      choose: turnTo,
    });
    return [tabs, ...shown.part.content()];
  }

  const { redraw, scope } = openPanel("practice", content, () => shown?.part.mainAction());
  turnTo(first ?? (await scope.ask("next_practice", { today: isoDay() })));
}

/** After a reload. @param {import("../../session/first-view.js").OpenExercise} open */
export const resumeExercise = (open) => (open.exercise.kind === "lesson" ? resumeLesson(open) : resumePuzzle(open));
