// The lessons: their list, and the way from one small position to the next.

import { busyWith } from "../../session/events.js";
import { ask } from "../../session/session.js";
import { t } from "../../texts/texts.js";
import { note } from "../../ui/controls.js";
import { openPanel } from "../../ui/dialog.js";
import { button, el } from "../../ui/dom.js";
import { open } from "./exercise.js";
import { shareRow } from "./rows.js";

/** @import { Exercise, TopicProgress } from "../../generated/messages.js" */

/** @type {import("../commands.js").Feature} */
export default (commands) => {
  /** @type {TopicProgress[]} */
  let course = [];

  const load = async () => {
    course = (await ask("lessons", {})).answer ?? course;
  };

  /** @type {(topic: string, step?: number) => Promise<void>} */
  const begin = (topic, step) => busyWith(open(ask("lesson", { topic, step: step ?? null }), frameOf, commands));

  /** @type {(exercise: Exercise) => import("./exercise.js").Frame} */
  function frameOf({ topic, level: step }) {
    const place = course.findIndex((lesson) => lesson.topic === topic);
    const [{ total }, following] = [course[place], course[place + 1]];
    const [text, run] =
      step < total
        ? ["practice.next", () => begin(topic, step + 1)]
        : following
          ? ["lessons.next", () => begin(following.topic)]
          : ["lessons.end", lessons];
    return {
      title: () => `${t(`lesson.${topic}`)} ·\u00a0${t("lessons.step", { step, total })}`,
      before: () => t(`lesson.${topic}.${step}`),
      after: () => t(`lesson.${topic}.${step}.after`),
      why: () => t(`lesson.${topic}.why`),
      next: { name: "next", text, run },
      meanwhile: [],
      leave: lessons,
    };
  }

  async function lessons() {
    const row = (/** @type {TopicProgress} */ lesson, /** @type {number} */ place) =>
      shareRow(lesson, el("b", {}, String(place + 1)), `lesson.${lesson.topic}`, () => begin(lesson.topic));
    function wayOn() {
      const due = course.find(({ solved, total }) => solved < total);
      const [text, run] = due ? ["lessons.go", () => begin(due.topic)] : ["lessons.puzzles", commands.puzzles];
      return (
        course.length > 0 &&
        button("go", t(text, { n: due ? course.indexOf(due) + 1 : 0 }), run, { class: "button primary" })
      );
    }
    const { redraw } = openPanel(
      "lessons",
      () => [note(t("lessons.note")), el("div", { class: "items" }, ...course.map(row))],
      wayOn,
    );
    await load();
    redraw();
  }

  return { lessons, firstLesson: () => busyWith(load().then(() => begin(course[0].topic, 1))) };
};
