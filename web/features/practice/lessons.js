// The lessons: their list, and the way from one small position to the next.

import { currentMode, leaveMode } from "../../session/mode.js";
import { changeSettings } from "../../settings.js";
import { t } from "../../texts/texts.js";
import { items, mainButton, note } from "../../ui/controls.js";
import { closePanel } from "../../ui/dialog.js";
import { el } from "../../ui/dom.js";
import { commands } from "../commands.js";
import { enterExercise } from "./exercise.js";
import { progressRow } from "./rows.js";

/** @import { Exercise, TopicProgress } from "../../generated/messages.js" */

export const firstLesson = () => begin();

/** @type {import("./practice.js").Part} */
export function lessonsPart(scope, redraw) {
  /** @type {TopicProgress[]} */
  let course = [];
  const row = (/** @type {TopicProgress} */ lesson, /** @type {number} */ place) =>
    progressRow(lesson, el("b", {}, String(place + 1)), `lesson.${lesson.topic}`, () => begin(lesson.topic));
  scope.ask("lessons", {}).then((found) => {
    course = found;
    redraw();
  });
  return {
    content: () => [note(t(course.length ? "lessons.note" : "problem.not_ready")), items(...course.map(row))],
    mainAction() {
      const due = course.findIndex(({ solved, total }) => solved < total);
      if (due >= 0) return mainButton("go", t("lessons.go", { n: due + 1 }), () => begin(course[due].topic));
      return course.length > 0 && mainButton("go", t("lessons.puzzles"), () => commands.practice("puzzles"));
    },
  };
}

/** @type {(topic?: string, step?: number) => Promise<void>} */
async function begin(topic, step) {
  const exercise = await currentMode().ask("lesson", { topic: topic ?? null, step: step ?? null });
  closePanel();
  resumeLesson({ exercise });
}

/** @param {{ exercise: Exercise, moves?: string }} open */
export function resumeLesson({ exercise, moves }) {
  const { topic, level: step, steps: total, nextTopic } = exercise;
  /** @type {import("../../ui/notice.js").Offer} */
  let next = { name: "next", text: "lessons.end", run: leaveMode };
  if (step < total) next = { name: "next", text: "practice.next", run: () => begin(topic, step + 1) };
  else if (nextTopic) next = { name: "next", text: "lessons.next", run: () => begin(nextTopic) };
  const setting = {
    title: () => `${t(`lesson.${topic}`)} ·\u00a0${t("lessons.step", { step, total })}`,
    before: () => t(`lesson.${topic}.${step}`),
    after: () => t(`lesson.${topic}.${step}.after`),
    why: () => t(`lesson.${topic}.why`),
    next,
    meanwhile: [],
    onLeave: () => commands.practice("lessons"),
    onSolved: () => step === total && changeSettings({ hasHadLesson: true }),
  };
  enterExercise(exercise, setting, moves);
}
