// A game's review: its progress move by move, where the last known win lay, and the coach's game on the same deal.

import { busyWith } from "../session/busy.js";
import { runJob } from "../session/jobs.js";
import { annotate, session, settled } from "../session/session.js";
import { t } from "../texts/texts.js";
import { dealName, percent, problemText } from "../texts/wording.js";
import { progressChart } from "../ui/charts.js";
import { openPanel } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { SOLVER_SECONDS } from "./solver.js";

export async function openReview() {
  const record = (await settled())?.game;
  if (!record) return;
  /** @type {number[]} */
  const own = (await busyWith(session.ask({ op: "progress" }))).progress;
  /** @type {number[]} */
  const coach = [];
  const { won } = record.result;
  const chart = el("div");
  const turningPoint = el("p", { "data-name": "turning-point" }, t(won ? "review.won" : "solver.thinking"));
  const coachSays = el("p", { "data-name": "coach" }, t("review.coach_playing"));
  /** @type {number | null} */
  let lastWinnable = null;
  const draw = () => chart.replaceChildren(progressChart(own, coach, lastWinnable));

  draw();
  const { signal } = openPanel("review", () => [
    el(
      "p",
      { class: "note" },
      `${dealName(record)} · ${t("summary", { n: record.result.moves, score: record.result.score })}`,
    ),
    chart,
    el("p", { class: "note" }, t("review.note")),
    el(
      "div",
      { "aria-live": "polite" },
      el("h3", {}, t("review.turning")),
      turningPoint,
      el("h3", {}, t("chart.coach")),
      coachSays,
    ),
  ]);

  async function findTurningPoint() {
    const { answer, problem } = await runJob("rescue", { record }, { signal, seconds: SOLVER_SECONDS });
    if (problem) turningPoint.textContent = problemText(problem);
    if (!answer) return;
    // A loss stays a loss in the streak. Only playing on with this knowledge is assisted.
    annotate(() => ({ assisted: true }), { count: false });
    lastWinnable = answer.index;
    const none = answer.proved ? "solver.never" : "solver.none_known";
    const found = answer.index === null ? none : answer.proved ? "review.lost_after" : "review.unknown_after";
    turningPoint.textContent = `${t(found, { n: answer.index, next: answer.index + 1 })} ${t("review.assisted")}`;
    draw();
  }

  async function letCoachPlay() {
    const onAnswer = (/** @type {{ progress: number }} */ { progress }) => {
      if (coach.push(progress) % 5 === 0) draw();
    };
    const { answer, problem } = await runJob("coach", { record }, { signal, onAnswer });
    if (problem) coachSays.textContent = problemText(problem);
    if (!answer) return;
    const { won: coachWon, moves: n, score } = answer.result;
    const done = percent(answer.progress / 100);
    coachSays.textContent = t(coachWon ? "review.coach_won" : "review.coach_lost", { n, score, done });
    draw();
  }

  await Promise.all([won || findTurningPoint(), letCoachPlay()]);
}
