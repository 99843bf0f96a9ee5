// The lessons: their list, and the way from one small position to the next.

import { currentMode, leaveMode } from "../../session/mode.js";
import { t } from "../../texts/texts.js";
import { note } from "../../ui/controls.js";
import { closePanel, openPanel } from "../../ui/dialog.js";
import { button, el } from "../../ui/dom.js";
import { enterExercise } from "./exercise.js";
import { progressRow } from "./rows.js";

/** @import { Exercise, TopicProgress } from "../../generated/messages.js" */

/** @type {import("../commands.js").Feature} */
export default (commands) => {
  /** @type {TopicProgress[]} */
  let course = [];

  /** @param {import("../../session/scope.js").Scope} scope */
  async function load(scope) {
    course = await scope.ask("lessons", {});
  }

  /** @type {(topic: string, step?: number) => Promise<void>} */
  async function begin(topic, step) {
    const exercise = await currentMode().ask("lesson", { topic, step: step ?? null });
    closePanel();
    enter(exercise);
  }

  /** @type {(exercise: Exercise, moves?: string) => void} */
  function enter(exercise, moves) {
    const { topic, level: step } = exercise;
    const place = course.findIndex((lesson) => lesson.topic === topic);
    const { total } = course[place];
    const setting = {
      title: () => `${t(`lesson.${topic}`)} ·\u00a0${t("lessons.step", { step, total })}`,
      before: () => t(`lesson.${topic}.${step}`),
      after: () => t(`lesson.${topic}.${step}.after`),
      why: () => t(`lesson.${topic}.why`),
      next: { name: "next", ...wayOn(place, step) },
      meanwhile: [],
      onLeave: lessons,
    };
    enterExercise(exercise, setting, commands, moves);
  }

  /** What follows a step of the lesson at this place in the course. @type {(place: number, step: number) => { text: string, run(): unknown }} */
  function wayOn(place, step) {
    const [lesson, following] = course.slice(place);
    if (step < lesson.total) return { text: "practice.next", run: () => begin(lesson.topic, step + 1) };
    if (following) return { text: "lessons.next", run: () => begin(following.topic) };
    return { text: "lessons.end", run: leaveMode };
  }

  async function lessons() {
    const row = (/** @type {TopicProgress} */ lesson, /** @type {number} */ place) =>
      progressRow(lesson, el("b", {}, String(place + 1)), `lesson.${lesson.topic}`, () => begin(lesson.topic));
    function mainButton() {
      const due = course.findIndex(({ solved, total }) => solved < total);
      const look = { class: "button primary" };
      if (due >= 0) return button("go", t("lessons.go", { n: due + 1 }), () => begin(course[due].topic), look);
      return course.length > 0 && button("go", t("lessons.puzzles"), commands.puzzles, look);
    }
    const content = () => [note(t("lessons.note")), el("div", { class: "items" }, ...course.map(row))];
    const { redraw, scope } = openPanel("lessons", content, mainButton);
    await load(scope);
    redraw();
  }

  return {
    lessons,
    firstLesson: () => load(currentMode()).then(() => begin(course[0].topic, 1)),
    resumeLesson: ({ exercise, moves }) => load(currentMode()).then(() => enter(exercise, moves)),
  };
};
