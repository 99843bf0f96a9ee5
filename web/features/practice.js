// The Practice panel: lessons, puzzles and drills.

import { send } from "../session/commands.js";
import { CHOICES, changeSettings, settings } from "../settings.js";
import { t } from "../texts/texts.js";
import {
  choices,
  items,
  note,
  notReady,
  offerButton,
  PRIMARY,
  sender,
  twoLines,
  variantPicker,
} from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** @import { PracticeData, PuzzleProgress, TopicProgress } from "../generated/messages.js" */
/** @import { Child } from "../ui/dom.js" */

/** @type {import("../ui/dialog.js").Panel<PracticeData | null>} */
export function practice(data) {
  if (!data) return { body: [notReady()], foot: [] };
  const { part, lessons, puzzles, chosen, main } = data;
  const tabs = choices({
    name: "part",
    legend: t("practice.title"),
    look: "tabs",
    values: ["lessons", "puzzles", "drills"],
    chosen: part,
    label: (name) => [t(`${name}.title`)],
    choose: (name) => send("part", name),
  });
  const lessonRow = (/** @type {TopicProgress} */ lesson, /** @type {number} */ place) =>
    row(lesson, el("b", {}, String(place + 1)), `lesson.${lesson.topic}`, ["lesson", lesson.topic]);
  const themeRow = (/** @type {TopicProgress} */ theme) => {
    const sign = icon(/** @type {"turn"} */ (theme.topic));
    return row(theme, sign, `theme.${theme.topic}`, ["puzzle", { ...chosen, themes: [theme.topic] }]);
  };
  const foot = [main && offerButton(main, PRIMARY)];
  if (!puzzles) return { body: [tabs, note(t("lessons.note")), items(...lessons.map(lessonRow))], foot };
  const { drills, themes, mistakes } = puzzles;
  if (part === "drills") {
    const about = note(t(drills.length ? "drills.note" : "drills.empty"));
    return { body: [tabs, about, items(...drills.map(themeRow)), ...pickers(puzzles)], foot };
  }
  const own =
    mistakes > 0 && el("p", { class: "praise", "data-name": "mistakes" }, t("puzzles.mistakes", { n: mistakes }));
  const list = [items(...themes.map(themeRow)), note(t("puzzles.rules"))];
  return { body: [tabs, ...ownLevel(puzzles), own, ...list, ...pickers(puzzles)], foot };
}

/**
 * A lesson or a theme, with how much of it is solved, and how much has only been seen.
 * @param {TopicProgress} progress
 * @param {Node} sign  Stands in a ring that fills.
 * @param {string} text  Its texts are that and `<text>.more`.
 * @param {import("../ui/controls.js").Command} command
 */
function row({ topic, solved, seen, total }, sign, text, command) {
  const ring = el("span", { class: "ring", "aria-hidden": "true" }, solved < total ? sign : icon("done"));
  ring.style.setProperty("--share", `${(100 * solved) / total}%`);
  const seenLine = seen > 0 && el("span", { class: "seen" }, " ", t("practice.seen", { n: seen }));
  const share = el("small", {}, t("practice.share", { solved, total }), seenLine);
  return sender(topic, [ring, twoLines(t(text), t(`${text}.more`)), share], command, { class: "item share" });
}

/** @type {(found: PuzzleProgress) => Child[]} */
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

/** The game and the level, which hold for both puzzles and drills. @type {(found: PuzzleProgress) => Child[]} */
function pickers({ variants }) {
  const chooseVariant = (/** @type {string} */ puzzleVariant) => changeSettings({ puzzleVariant });
  const level = choices({
    name: "level",
    legend: t("puzzles.levelChoice"),
    look: "segments",
    values: CHOICES.puzzleLevel,
    chosen: settings.puzzleLevel,
    label: (each) => [each === "auto" ? t("puzzles.ownLevel") : each],
    choose: (puzzleLevel) => changeSettings({ puzzleLevel }),
  });
  const game = variantPicker(settings.puzzleVariant, chooseVariant, { ids: variants, none: t("puzzles.anyGame") });
  return [el("h3", {}, t("new.game")), game, level];
}
