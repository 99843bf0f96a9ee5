// A mistake on the table: what was played, the better plan, and a try at finding that.

import { runJob } from "../../session/jobs.js";
import { leaveMode } from "../../session/mode.js";
import { enterSandbox } from "../../session/sandbox.js";
import { ask } from "../../session/session.js";
import { mistakeText, notationOf, points, sentences, stepText } from "../../texts/coaching.js";
import { t } from "../../texts/texts.js";
import { variantOf } from "../../texts/wording.js";
import { closeOffer, pinMessage } from "../../ui/notice.js";
import { commands } from "../commands.js";

/** @import { Intent, Mistake, Permit, Timeline } from "../../generated/messages.js" */

/** @type {(game: Timeline, mistake: Mistake) => string} */
export function mistakeTitle({ variant }, { index, cost }) {
  const values = { at: index + 1, cost: points(cost).slice(1) };
  return t(variantOf(variant).hasChance ? "mistake.cost" : "mistake.at", values);
}

/** @type {(game: Timeline, permit: Permit, mistake: Mistake) => unknown} */
export function openMistake(game, permit, mistake) {
  const { key } = game;
  const { index, cost } = mistake;
  const handlers = { onLeave: () => commands.review(key), holdsClock: !game.isOnTable };
  const offers = {
    try: { name: "try", text: "mistake.try", run: tryIt, isMain: true },
    played: { name: "played", text: "mistake.played", run: () => stepThrough("played") },
    better: { name: "better", text: "mistake.better", run: () => stepThrough("better") },
  };

  /** @param {"played" | "better"} which */
  function stepThrough(which) {
    const moves = mistake[which];
    return commands.stepThrough(handlers, {
      moves,
      view: (at) => ask("plan_view", { key, index, moves: notationOf(moves), at }),
      text(at) {
        if (which === "played" && !at) return `${mistakeTitle(game, mistake)}. ${mistakeText(mistake)}`;
        return sentences(`${t(`mistake.${which}`)}.`, stepText(moves, at));
      },
      offers: () => [offers.try, which === "played" ? offers.better : offers.played],
      isPlaying: which === "better",
    });
  }

  function tryIt() {
    let tried = "";

    /** @param {{ moves: string }} shown */
    async function onShown({ moves }) {
      tried = moves;
      pinMessage(mode, "mode", "try.open", [offers.better, closeOffer(leaveMode)]);
      const better = notationOf(mistake.better);
      const outcome = tried && (await runJob(mode.position, "trial", { permit, index, tried, better, cost }));
      const done = { name: "review", text: "try.back", run: leaveMode, isMain: true };
      const again = { ...offers.try, text: "try.again" };
      if (outcome === "found") pinMessage(mode, "mode", "try.found", [done, offers.better]);
      else if (outcome) pinMessage(mode, "mode", `try.${outcome}`, [again, offers.better, closeOffer(leaveMode)]);
    }

    /** The better plan's next move while the try keeps to it, and else the whole plan. */
    function hint() {
      const next = mistake.better.find((_, at) => notationOf(mistake.better.slice(0, at)) === tried);
      return next ? commands.point({ ...next.move }) : stepThrough("better");
    }

    /** @type {(moves: string, intent: Intent | null) => ReturnType<typeof ask<"try_moves">>} */
    const send = (moves, intent) => ask("try_moves", { key, index, moves, intent });
    const mode = enterSandbox("analysis", { ...handlers, hint }, { moves: "", onShown, send });
  }

  return stepThrough("played");
}
