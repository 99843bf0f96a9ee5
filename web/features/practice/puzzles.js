// The puzzles: the player's level, the themes, and one puzzle after another.

import library from "../../generated/puzzles.js";
import { busyWith } from "../../session/events.js";
import { ask } from "../../session/session.js";
import { t } from "../../texts/texts.js";
import { isoDay } from "../../texts/wording.js";
import { note } from "../../ui/controls.js";
import { openPanel } from "../../ui/dialog.js";
import { button, el } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { open } from "./exercise.js";
import { shareRow } from "./rows.js";

/** @import { Exercise, Puzzles, TopicProgress } from "../../generated/messages.js" */

/** @type {import("../commands.js").Feature} */
export default (commands) => {
  /** @type {(theme?: string, after?: string) => Promise<void>} */
  function begin(theme = "", after = "") {
    /** @type {(exercise: Exercise) => import("./exercise.js").Frame} */
    const frameOf = ({ name, kind, level }) => {
      const next = () => begin(theme, name);
      const skip = () => busyWith(ask("note", { name, what: "skipped" }).then(next));
      return {
        title: () => (kind === "mistake" ? t("puzzles.own") : t("puzzles.one", { level })),
        before: () => (kind === "mistake" ? t("puzzles.own.before") : ""),
        after: () => t(kind === "mistake" ? "puzzles.own.solved" : "puzzles.solved"),
        why: () => "",
        next: { name: "next", text: "puzzles.next", run: next },
        meanwhile: [{ name: "skip", text: "puzzles.skip", run: skip }],
        leave: puzzles,
      };
    };
    return busyWith(open(ask("puzzle", { library, today: isoDay(), theme, after }), frameOf, commands));
  }

  /** @param {Puzzles} found */
  function content({ level, levels, points, pointsNeeded, themes, mistakes }) {
    const steps = Array.from({ length: levels }, (_, index) => {
      const step = el("span");
      step.style.setProperty(
        "--share",
        `${100 * (index + 1 === level ? points / pointsNeeded : Number(index < level))}%`,
      );
      return step;
    });
    const row = (/** @type {TopicProgress} */ theme) =>
      shareRow(theme, icon(/** @type {"turn"} */ (theme.topic)), `theme.${theme.topic}`, () => begin(theme.topic));
    return [
      el("p", { class: "lead" }, el("strong", { "data-name": "level" }, t("puzzles.level", { level }))),
      el("div", { class: "levels", "aria-hidden": "true" }, ...steps),
      note(t("puzzles.note")),
      mistakes > 0 && el("p", { class: "praise", "data-name": "mistakes" }, t("puzzles.mistakes", { n: mistakes })),
      el("h3", {}, t("puzzles.themes")),
      el("div", { class: "items" }, ...themes.map(row)),
      note(t("puzzles.rules")),
    ];
  }

  async function puzzles() {
    /** @type {Puzzles | undefined} */
    let found;
    const foot = () => button("go", t("puzzles.go"), begin, { class: "button primary" });
    const { redraw } = openPanel(
      "puzzles",
      () => (found ? content(found) : [note(t("problem.not_ready"))]),
      () => found && foot(),
    );
    found = (await ask("puzzles", { library, today: isoDay() })).answer;
    redraw();
  }

  return { puzzles };
};
