// A game's review: the chance move by move, what luck and play did to it, and the worst mistakes.

import { runJob } from "../../session/jobs.js";
import { endLoan, notationOf } from "../../session/loan.js";
import { ask, session } from "../../session/session.js";
import { settings } from "../../settings.js";
import { mistakeText, points as signed } from "../../texts/coaching.js";
import { t } from "../../texts/texts.js";
import { chanceText, dealName, isoDay, problemText, variantOf } from "../../texts/wording.js";
import { figures, item, note, twoLines } from "../../ui/controls.js";
import { closePanel, closing, openPanel } from "../../ui/dialog.js";
import { button, el, setText } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { showMessage } from "../../ui/notice.js";
import { chanceChart } from "./chart.js";
import { hindsight } from "./hindsight.js";
import { mistakeTitle, openMistake } from "./mistake.js";

/** @import { Point, Problem, ReviewPart, Summary, Timeline } from "../../generated/messages.js" */
/** @import { Commands } from "../commands.js" */

/**
 * The latest review, as far as it has come. It is kept for the way back from a mistake or the timeline.
 * @type {{ key: string, points: Point[], summary?: Summary, puzzles?: number | undefined }}
 */
let kept = { key: "", points: [] };

/** @type {import("../commands.js").Feature} */
export default (commands) => ({
  async review(key) {
    endLoan();
    const { answer: game, problem } = await ask("timeline", { key: key ?? null });
    if (game?.moves.length && !(settings.strict && isInPlay(game))) return open(game, commands);
    closePanel();
    return showMessage(problem ? () => problemText(problem) : game?.moves.length ? "review.strict" : "timeline.empty");
  },
});

const isInPlay = (/** @type {Timeline} */ game) => game.isOnTable && !game.won && !session.state?.stuck;

/** @type {(game: Timeline, commands: Commands) => Promise<void>} */
async function open(game, commands) {
  const { key, record, moves } = game;
  const { hasChance } = variantOf(game.variant);
  const isNew = kept.key !== key;
  if (isNew) kept = { key, points: [] };
  const found = kept;
  const [chart, progress] = [el("div"), el("p", { "data-name": "progress" })];
  /** @type {AbortController | undefined} */
  let work;
  /** @type {Problem | undefined} */
  let problem;
  const lookAt = (at = moves.length) => closing(() => commands.timeline(key, at))();

  /** Only these change while the work goes on, so that no button is swapped under a finger. */
  function drawProgress() {
    const { points, summary } = found;
    const marked = summary?.mistakes.map(({ index }) => index) ?? [];
    chart.replaceChildren(chanceChart({ moves, points, marked, hasChance }, lookAt));
    const stage = !work ? "review.stopped" : points.length > moves.length ? "review.judging" : "review.working";
    setText(
      progress,
      problem ? problemText(problem) : t(stage, { at: Math.max(0, points.length - 1), n: moves.length }),
    );
  }

  async function run() {
    const mine = new AbortController();
    [work, problem] = [mine, undefined];
    redraw();
    const onAnswer = (/** @type {ReviewPart} */ { index = 0, point, summary }) => {
      if (point) found.points[index] = point;
      if (summary) found.summary = summary;
      if (point) drawProgress();
    };
    const reply = await runJob("review", { record }, { signal: mine.signal, onAnswer });
    const mistakes = found.summary?.mistakes.map(({ index, played, better }) => ({
      index,
      played: notationOf(played),
      better: notationOf(better),
    }));
    if (mistakes?.length) found.puzzles = (await ask("keep_mistakes", { key, mistakes, today: isoDay() })).answer;
    if (work === mine) stop(reply.problem);
  }

  /** @param {Problem} [cause] */
  function stop(cause) {
    work?.abort();
    [work, problem] = [undefined, cause];
    redraw();
  }

  /** @param {Summary} summary */
  function verdict({ mistakes, luck, play, isGood }) {
    const entry = (/** @type {Summary["mistakes"][0]} */ mistake, /** @type {number} */ rank) => {
      const show = closing(() => openMistake(game, mistake, commands));
      const made = button(`mistake-${rank}`, el("b", { class: "badge" }, String(rank + 1)), show, { class: "item" });
      made.append(twoLines(mistakeTitle(game, mistake), mistakeText(mistake)), icon("next"));
      return made;
    };
    return [
      hasChance && figures({ start: chanceText(found.points[0].chance), luck: signed(luck), play: signed(play) }),
      mistakes.length > 0 && el("h3", {}, t("review.mistakes", { n: mistakes.length })),
      mistakes.length
        ? el("div", { class: "items mistakes" }, ...mistakes.map(entry))
        : el(
            "p",
            { class: "praise", "data-name": "no-mistakes" },
            t(isGood || play >= 0 ? "review.good" : "review.small"),
          ),
      Boolean(found.puzzles) && note(t("review.puzzles", { n: found.puzzles ?? 0 })),
    ];
  }

  function content() {
    drawProgress();
    const control = work ? button("cancel", t("cancel"), stop) : button("go-on", t("review.goOn"), run);
    return [
      el("div", {}, note(`${dealName(game)} · ${t("summary", { n: game.moveCount, score: game.score })}`), chart),
      el(
        "div",
        {},
        ...(found.summary ? verdict(found.summary) : [el("div", { class: "month" }, progress, control)]),
        note(t(hasChance ? "review.note" : "review.rough")),
        el("div", { class: "items" }, item("timeline", lookAt)),
        ...withHiddenCards(),
      ),
    ];
  }

  function wayOn() {
    const [name, text, go] = !game.isOnTable
      ? ["statistics", "statistics.title", commands.statistics]
      : isInPlay(game)
        ? ["play-on", "review.playOn", closePanel]
        : ["again", "new.title", closing(commands.again)];
    return button(name, t(text), go, { class: "button primary" });
  }

  const closed = new AbortController();
  const withHiddenCards = hindsight(game, commands, closed.signal, () => redraw());
  const { redraw, signal } = openPanel("review", content, wayOn);
  signal.addEventListener("abort", () => [closed.abort(), work?.abort()]);
  if (game.isOnTable) session.position.signal.addEventListener("abort", closePanel, { signal });
  if (!found.summary) run();
  if (isNew && !game.won) await ask("mark", { key, mark: "hint" });
}
