// The review's part that draws on hidden cards: the last winnable position, and the coach's game on the same deal.

import { runJob } from "../../session/jobs.js";
import { session } from "../../session/session.js";
import { t, textOf } from "../../texts/texts.js";
import { problemText } from "../../texts/wording.js";
import { item, items } from "../../ui/controls.js";
import { closing } from "../../ui/dialog.js";
import { button, el } from "../../ui/dom.js";
import { commands } from "../commands.js";

/** @import { LastWinnable, Problem } from "../../generated/messages.js" */
/** @import { Words } from "../../texts/texts.js" */

/**
 * @param {import("../../generated/messages.js").Timeline} game
 * @param {import("../../session/scope.js").Scope} scope
 * @param {() => void} redraw
 * @returns {() => import("../../ui/dom.js").Child[]} Its content.
 */
export function hindsight({ key, won, isOnTable }, scope, redraw) {
  let isAsked = false;
  /** @type {{ cost: string, agree(): void } | undefined} */
  let warning;
  /** What is said of each search. @type {Partial<Record<"turning-point" | "coach", Words>>} */
  const findings = {};
  let mayGoBack = false;

  /** @type {(name: keyof typeof findings, words: Words) => void} */
  function show(name, words) {
    findings[name] = words;
    redraw();
  }

  /** @param {string} cost */
  const warn = (cost) =>
    new Promise((resolve) => {
      warning = { cost, agree: () => resolve(null) };
      redraw();
    });

  async function search() {
    isAsked = true;
    const permit = await commands.askPermit(scope, "hindsight", { key, warn });
    warning = undefined;
    const onProblem = (/** @type {Problem} */ problem) =>
      show(won ? "coach" : "turning-point", () => problemText(problem));
    if (!won) {
      show("turning-point", "solver.thinking");
      const found = await runJob(scope, "rescue", { permit }, { priority: "shown", onProblem });
      mayGoBack = isOnTable && Boolean(found?.undos);
      if (found) show("turning-point", () => turningPointText(found));
    }
    show("coach", "review.coach_playing");
    const played = await runJob(scope, "coach_game", { permit }, { priority: "shown", onProblem });
    if (!played) return;
    const { moves: n, score, runs } = played;
    show("coach", () => t(played.won ? "review.coach_won" : "review.coach_lost", { n, score, runs }));
  }

  /** @param {keyof typeof findings} name */
  const finding = (name) => findings[name] && el("p", { "data-name": name }, textOf(findings[name]));

  return () => {
    if (!won && session.view?.withheld?.includes("hindsight")) return [];
    if (!isAsked) return [items(item(won ? "compare" : "lastWinnable", search))];
    return [
      el("h3", {}, t(won ? "menu.compare" : "menu.lastWinnable")),
      warning && el("p", { class: "warning" }, `${t("review.ask")} ${t(`warning.${warning.cost}`)}`),
      warning && button("confirm", t("warning.confirm"), warning.agree),
      finding("turning-point"),
      mayGoBack && items(item("rescue", closing(commands.rescue))),
      finding("coach"),
    ];
  };
}

/** @param {LastWinnable} found */
function turningPointText({ index, proved, undos }) {
  if (index === null) return t(proved ? "solver.never" : "solver.none_known");
  if (!undos) return t("review.still");
  return t(proved ? "review.lost_after" : "review.unknown_after", { next: index + 1 });
}
