// The coach in the page: a hint with its reason, the next-best idea when asked again, and watching it play.

import { busyWith, on } from "../session/events.js";
import { searchPosition } from "../session/jobs.js";
import { ask, session } from "../session/session.js";
import { cardName } from "../texts/cards.js";
import { t } from "../texts/texts.js";
import { problemText } from "../texts/wording.js";
import { say } from "../ui/notice.js";

/** The pause after a move before the coach thinks ahead, so that a flurry of moves costs no thinking. */
const THINK_AHEAD_MS = 300;

/** @type {{ signal: AbortSignal, found: ReturnType<typeof searchPosition<"hint">>, asked: number } | undefined} */
let thought;
let hasAsked = false;
let timer = 0;

/** @type {import("./commands.js").Feature} */
export default (commands) => {
  // One search a move, and only for a player who asks for hints: nobody else pays for it.
  on("settled", ({ view, hints }) => {
    clearTimeout(timer);
    const { signal } = session.position;
    if (view.won || !(hints || hasAsked)) return;
    timer = setTimeout(() => signal.aborted || !session.isVisible || think(), THINK_AHEAD_MS);
  });

  async function ideas() {
    await ask("position", {});
    const current = think();
    const slow = setTimeout(() => current.signal.aborted || say("hint.thinking", [], current.signal), 400);
    const { answer, problem } = await current.found.finally(() => clearTimeout(slow));
    if (current.signal.aborted) return undefined;
    if (answer?.length) return answer;
    thought = undefined;
    commands.stopPlayback();
    if (problem) say(() => problemText(problem));
    else if (session.view?.won) say("hint.won");
    else say(session.state?.stuck ? "stuck" : "hint.none", commands.waysOut(), current.signal);
    return undefined;
  }

  async function hint() {
    commands.stopPlayback();
    hasAsked = true;
    const found = await ideas();
    if (!found || !thought) return;
    const index = thought.asked++ % found.length;
    const [{ move }, text] = [found[index], describe(found[index])];
    commands.point(move.op === "deal" ? { deal: true } : move);
    say(index ? () => t("hint.other", { idea: text() }) : text, [], thought.signal);
    await ask("mark", { key: session.view?.key ?? "", mark: "hint" });
  }

  async function watchCoach() {
    const next = () => ideas().then((found) => found && { move: found[0].move, text: describe(found[0]) });
    if (await commands.mayHelp())
      await commands.playBack({ key: session.view?.key ?? "", next, text: "hint.thinking" });
  }

  return { hint: () => busyWith(hint()), watchCoach };
};

/** The coach's ideas for the position on the table, worked out once. */
function think() {
  const { signal } = session.position;
  if (thought?.signal !== signal) thought = { signal, found: searchPosition("hint", { signal }), asked: 0 };
  return thought;
}

/** @param {import("../generated/messages.js").Idea} idea */
function describe({ move, reason, column, step, steps }) {
  const why = () => t(`reason.${reason}`, { column: (column ?? 0) + 1 });
  if (move.op === "deal") return why;
  const columns = session.view?.columns ?? [];
  const from = columns.findIndex((cards) => cards.some(({ id }) => id === move.card));
  const face = columns[from].find(({ id }) => id === move.card)?.face ?? "";
  const values = { from: from + 1, to: move.to + 1, step, steps };
  return () => t(steps > 1 ? "hint.plan" : "hint.move", { ...values, card: cardName(face), why: why() });
}
