// A game's review: its progress move by move. Where the last known win lay, and the coach's game on the same deal,
// are drawn from hidden cards, so an unfinished game shows them only once the player agrees.

import { SOLVER_SECONDS, searchPosition } from "../session/jobs.js";
import { ask, session } from "../session/session.js";
import { t, worded } from "../texts/texts.js";
import { dealName, percent, problemText } from "../texts/wording.js";
import { progressChart } from "../ui/charts.js";
import { note } from "../ui/controls.js";
import { closePanel, openPanel } from "../ui/dialog.js";
import { button, el, setText } from "../ui/dom.js";

/** @type {import("./commands.js").Feature} */
export default () => ({ review });

async function review() {
  const own = (await ask("progress", {})).answer;
  const { view, state } = session;
  if (!own || !view) return;
  const { key, won } = view;
  /** @type {number[]} */
  const coach = [];
  /** @type {number | null} */
  let lastWinnable = null;
  let isAgreed = won || !state?.helpCosts;
  /** @type {Record<"turning" | "coach", import("../texts/texts.js").Words>} */
  const words = { turning: won ? "review.won" : "solver.thinking", coach: "review.coach_playing" };
  const [turning, coachSays] = ["turning-point", "coach"].map((name) =>
    el("p", { "data-name": name, "aria-live": "polite" }),
  );
  const chart = el("div");

  function draw() {
    chart.replaceChildren(progressChart(own ?? [], coach, lastWinnable));
    setText(turning, worded(words.turning));
    setText(coachSays, worded(words.coach));
  }

  const { redraw, signal } = openPanel("review", () => {
    draw();
    return [
      note(`${dealName(view)} · ${t("summary", { n: view.moves, score: view.score })}`),
      chart,
      note(t("review.note")),
      el("h3", {}, t("review.turning")),
      ...(isAgreed
        ? [turning, el("h3", {}, t("chart.coach")), coachSays]
        : [
            el("p", {}, `${t("review.ask")} ${t(`warning.${state?.helpCosts}`)}`),
            button("confirm", t("warning.confirm"), consult),
          ]),
    ];
  });
  session.position.signal.addEventListener("abort", () => signal.aborted || closePanel());

  async function consult() {
    isAgreed = true;
    redraw();
    if (!won) await ask("mark", { key, mark: "help" });
    await Promise.all([won || findTurningPoint(), letCoachPlay()]);
  }

  async function findTurningPoint() {
    const { answer, problem } = await searchPosition("rescue", { signal, seconds: SOLVER_SECONDS });
    if (problem) words.turning = () => problemText(problem);
    if (answer) {
      const { index, proved } = answer;
      const [none, found] = proved
        ? ["solver.never", "review.lost_after"]
        : ["solver.none_known", "review.unknown_after"];
      lastWinnable = index;
      words.turning = () => `${t(index === null ? none : found, { next: (index ?? 0) + 1 })} ${t("solver.assisted")}`;
    }
    draw();
  }

  async function letCoachPlay() {
    const onAnswer = (/** @type {{ progress: number }} */ { progress }) => {
      if (coach.push(progress) % 5 === 0) draw();
    };
    const { answer, problem } = await searchPosition("coach_game", { signal, onAnswer });
    if (problem) words.coach = () => problemText(problem);
    if (answer) {
      const { moves: n, score, progress } = answer;
      words.coach = () =>
        t(answer.won ? "review.coach_won" : "review.coach_lost", { n, score, done: percent(progress / 100) });
    }
    draw();
  }

  if (!won) ask("mark", { key, mark: "hint" });
  if (isAgreed) await consult();
}
