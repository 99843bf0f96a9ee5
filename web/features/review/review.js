// A game's review: the chance move by move, what luck and play did to it, and the worst mistakes.

import { runJob } from "../../session/jobs.js";
import { currentMode, returnToGame } from "../../session/mode.js";
import { Scope } from "../../session/scope.js";
import { ask, session } from "../../session/session.js";
import { mistakeText, points as signed } from "../../texts/coaching.js";
import { t } from "../../texts/texts.js";
import { chanceText, dealName, isoDay, problemText, variantOf } from "../../texts/wording.js";
import { figures, item, items, mainButton, note, twoLines } from "../../ui/controls.js";
import { closing, openPanel } from "../../ui/dialog.js";
import { button, el, setText } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { commands } from "../commands.js";
import { chanceChart } from "./chart.js";
import { hindsight } from "./hindsight.js";
import { mistakeTitle, openMistake } from "./mistake.js";

/** @import { Permit, Point, Problem, ReviewPart, Summary, Timeline } from "../../generated/messages.js" */

/**
 * The latest review, as far as it has come. It is kept for the way back from a mistake or the timeline.
 * @type {{ key: string, points: Point[], summary?: Summary, puzzles?: number | undefined }}
 */
let kept = { key: "", points: [] };

/** Of the game on the table, or of any by its key. @param {string} [key] */
export async function review(key) {
  const scope = currentMode();
  const permit = await commands.askPermit(scope, "review", { key });
  open(await scope.ask("timeline", { key: permit.key }), permit);
}

/** @type {(game: Timeline, permit: Permit) => void} */
function open(game, permit) {
  const { key, moves } = game;
  const { hasChance } = variantOf(game.variant);
  if (kept.key !== key) kept = { key, points: [] };
  const found = kept;
  const chart = el("div");
  const progress = el("p", { "data-name": "progress" });
  /** @type {Scope | undefined} */
  let work;
  /** @type {Problem | undefined} */
  let problem;
  const lookAt = (at = moves.length) => closing(() => commands.timeline(key, at))();

  /** Only these change while the work goes on, so that no button is swapped under a finger. */
  function drawProgress() {
    const { points, summary } = found;
    const marked = summary?.mistakes.map(({ index }) => index) ?? [];
    chart.replaceChildren(chanceChart({ moves, points, marked, hasChance }, lookAt));
    const working = points.length > moves.length ? "review.judging" : "review.working";
    const count = { at: Math.max(0, points.length - 1), n: moves.length };
    const status = work ? working : "review.stopped";
    setText(progress, problem ? problemText(problem) : t(status, count));
  }

  async function run() {
    work = new Scope(scope);
    problem = undefined;
    redraw();
    const onAnswer = (/** @type {ReviewPart} */ { index = 0, point, summary }) => {
      if (point) found.points[index] = point;
      if (summary) found.summary = summary;
      if (point) drawProgress();
    };
    const { summary } = await runJob(work, "review", { permit }, { priority: "shown", onAnswer, onProblem: stop });
    const mistakes = summary?.mistakes;
    if (mistakes?.length) found.puzzles = (await ask("keep_mistakes", { key, mistakes, today: isoDay() })).answer;
    stop();
  }

  /** @param {Problem} [cause] */
  function stop(cause) {
    work?.end();
    work = undefined;
    problem = cause;
    redraw();
  }

  /** @param {Summary} summary */
  function verdict({ mistakes, luck, play, isGood }) {
    const entry = (/** @type {Summary["mistakes"][0]} */ mistake, /** @type {number} */ rank) => {
      const show = closing(() => openMistake(game, permit, mistake));
      const badge = el("b", { class: "badge" }, String(rank + 1));
      const label = [badge, twoLines(mistakeTitle(game, mistake), mistakeText(mistake)), icon("next")];
      return button(`mistake-${rank}`, label, show, { class: "item" });
    };
    const withoutMistakes = t(isGood || play >= 0 ? "review.good" : "review.small");
    return [
      hasChance && figures({ start: chanceText(found.points[0].chance), luck: signed(luck), play: signed(play) }),
      mistakes.length > 0 && el("h3", {}, t("review.mistakes", { n: mistakes.length })),
      mistakes.length
        ? el("div", { class: "items mistakes" }, ...mistakes.map(entry))
        : el("p", { class: "praise", "data-name": "no-mistakes" }, withoutMistakes),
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
        items(item("timeline", lookAt)),
        ...withHiddenCards(),
      ),
    ];
  }

  function footer() {
    if (!game.isOnTable) return mainButton("statistics", t("statistics.title"), commands.statistics);
    if (game.won || session.state?.stuck) return mainButton("again", t("new.title"), closing(commands.again));
    return mainButton("play-on", t("review.playOn"), closing(returnToGame));
  }

  const scope = new Scope();
  const withHiddenCards = hindsight(game, scope, () => redraw());
  const { redraw, scope: panel } = openPanel("review", content, footer);
  panel.onEnd(scope.end);
  if (!found.summary) run();
}
