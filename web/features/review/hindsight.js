// The review's part that draws on hidden cards: the last winnable position, and the coach's game on the same deal.

import { runJob } from "../../session/jobs.js";
import { ask } from "../../session/session.js";
import { t, textOf } from "../../texts/texts.js";
import { problemText } from "../../texts/wording.js";
import { item } from "../../ui/controls.js";
import { closing } from "../../ui/dialog.js";
import { button, el } from "../../ui/dom.js";

/** @import { Words } from "../../texts/texts.js" */

/**
 * @param {import("../../generated/messages.js").Timeline} game
 * @param {import("../commands.js").Commands} commands
 * @param {AbortSignal} signal
 * @param {() => void} redraw
 * @returns {() => import("../../ui/dom.js").Child[]} Its content.
 */
export function hindsight(game, commands, signal, redraw) {
  const { key, record, won, helpCosts } = game;
  /** @type {"offered" | "warned" | "asked"} */
  let stage = "offered";
  /** @type {Words | undefined} */
  let turning;
  /** @type {Words | undefined} */
  let coach;
  let mayGoBack = false;

  function offer() {
    stage = "warned";
    return won || !helpCosts ? consult() : redraw();
  }

  async function consult() {
    stage = "asked";
    if (!won) await findTurningPoint();
    await letCoachPlay();
  }

  async function findTurningPoint() {
    turning = "solver.thinking";
    redraw();
    const { answer, problem } = (await commands.lastWinnable(game, signal)) ?? {};
    if (problem) turning = () => problemText(problem);
    if (!answer) return;
    await ask("mark", { key, mark: "help" });
    const { index, proved, undos } = answer;
    const [none, found] = proved
      ? ["solver.never", "review.lost_after"]
      : ["solver.none_known", "review.unknown_after"];
    turning = () => t(index === null ? none : undos ? found : "review.still", { next: (index ?? 0) + 1 });
    mayGoBack = game.isOnTable && undos > 0;
  }

  async function letCoachPlay() {
    coach = "review.coach_playing";
    redraw();
    const { answer, problem } = await runJob("coach_game", { record }, { signal });
    if (problem) coach = () => problemText(problem);
    if (answer && !won) await ask("mark", { key, mark: "help" });
    if (answer)
      coach = () =>
        t(answer.won ? "review.coach_won" : "review.coach_lost", {
          n: answer.moves,
          score: answer.score,
          runs: answer.runs,
        });
    redraw();
  }

  /** @type {(name: string, words: Words | undefined) => Node | undefined} */
  const told = (name, words) => (words ? el("p", { "data-name": name }, textOf(words)) : undefined);
  const list = (/** @type {Node} */ one) => el("div", { class: "items" }, one);

  return () =>
    won || commands.isAllowed("rescue")
      ? [
          stage === "offered" && list(item(won ? "compare" : "lastWinnable", offer)),
          stage !== "offered" && el("h3", {}, t(won ? "menu.compare" : "menu.lastWinnable")),
          stage === "warned" && el("p", { class: "warning" }, `${t("review.ask")} ${t(`warning.${helpCosts}`)}`),
          stage === "warned" && button("confirm", t("warning.confirm"), consult),
          told("turning-point", turning),
          mayGoBack && list(item("rescue", closing(commands.rescue))),
          told("coach", coach),
        ]
      : [];
}
