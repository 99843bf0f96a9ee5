// A mistake on the table: what was played, the better plan, and a try at finding that.

import { busyWith, emit } from "../../session/events.js";
import { runJob } from "../../session/jobs.js";
import { borrow, lookAlong } from "../../session/loan.js";
import { ask } from "../../session/session.js";
import { mistakeText, moveText, points, sentences } from "../../texts/coaching.js";
import { t } from "../../texts/texts.js";
import { variantOf } from "../../texts/wording.js";
import { closeOffer, dismissMessage, pinMessage } from "../../ui/notice.js";

/** @import { Intent, Mistake, Timeline } from "../../generated/messages.js" */
/** @import { Commands } from "../commands.js" */

/** @type {(game: Timeline, mistake: Mistake) => string} */
export function mistakeTitle({ variant }, { index, cost }) {
  return t(variantOf(variant).hasChance ? "mistake.cost" : "mistake.at", {
    at: index + 1,
    cost: points(cost).slice(1),
  });
}

/** @type {(game: Timeline, mistake: Mistake, commands: Commands) => unknown} */
export function openMistake(game, mistake, commands) {
  const { key, record, isOnTable } = game;
  const { index, cost } = mistake;
  const back = () => commands.review(key);
  const offers = {
    attempt: { name: "try", text: "mistake.try", run: attempt, isMain: true },
    played: { name: "played", text: "mistake.played", run: () => walk("played") },
    better: { name: "better", text: "mistake.better", run: () => walk("better") },
  };

  /** @param {"played" | "better"} which */
  function walk(which) {
    const moves = mistake[which];
    const text = (/** @type {number} */ at) => {
      if (which === "played" && !at) return `${mistakeTitle(game, mistake)}. ${mistakeText(mistake)}`;
      const step = moves[at] && t("hint.step", { step: at + 1, steps: moves.length, move: moveText(moves[at]) });
      return sentences(`${t(`mistake.${which}`)}.`, step ?? t("plan.end"));
    };
    const others = () => [offers.attempt, which === "played" ? offers.better : offers.played];
    const isPlaying = which === "better";
    return commands.stepThrough({
      look: lookAlong(key, index, moves),
      isOnTable,
      moves,
      at: 0,
      text,
      offers: others,
      isPlaying,
      onClose: back,
    });
  }

  function attempt() {
    const better = mistake.better.map(({ notation }) => notation);
    /** The moves so far. @type {string | undefined} */
    let tried;
    /** @type {Promise<unknown>} */
    let turns = Promise.resolve();

    /** @param {Intent | null} intent */
    async function play(intent) {
      const { answer, problem } = await ask("look", { key, index, tried: tried ?? "", intent });
      if (signal.aborted) return;
      if (problem) return emit("refused", { ...(intent && { intent }), problem });
      if (!answer) return;
      show(answer.view, tried === undefined);
      tried = answer.tried;
      tell(null);
      if (tried) busyWith(judge(tried));
    }

    /** @param {string} moves */
    async function judge(moves) {
      const { answer } = await runJob(
        "trial",
        { record, index, tried: moves, better: better.join(" "), cost },
        { signal },
      );
      if (answer && moves === tried) tell(answer);
    }

    /** @param {"found" | "closer" | "missed" | null} outcome */
    function tell(outcome) {
      const again = { ...offers.attempt, text: "try.again" };
      const done = { name: "review", text: "try.back", run: back, isMain: true };
      dismissMessage();
      const ways =
        outcome === "found" ? [done, offers.better] : [...(outcome ? [again] : []), offers.better, closeOffer(back)];
      pinMessage("loan", `try.${outcome ?? "open"}`, ways);
    }

    /** The better plan's next move while the try keeps to it, and else the whole plan. */
    function hint() {
      const made = tried ? tried.split(" ") : [];
      const next = made.every((move, at) => move === better[at]) && mistake.better[made.length];
      return next ? commands.point({ ...next.move }) : walk("better");
    }

    /** @param {Intent | null} intent */
    const act = (intent) => {
      turns = busyWith(turns.then(() => play(intent)));
    };
    const { show, signal } = borrow({ act, hint, leave: back, isOnTable });
    signal.addEventListener("abort", () => pinMessage("loan", null));
    act(null);
  }

  return walk("played");
}
