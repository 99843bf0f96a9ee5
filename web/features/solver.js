// The solver in the page. It sees the hidden cards, so asking it marks the game as assisted.

import { busyWith } from "../session/busy.js";
import { runJob } from "../session/jobs.js";
import { act, annotate, session, settled } from "../session/session.js";
import { t } from "../texts/texts.js";
import { problemText } from "../texts/wording.js";
import { dismiss, say } from "../ui/notice.js";
import { playLine, stopPlayback } from "./playback.js";

/** @typedef {import("../types.js").Intent} Intent */

export const SOLVER_SECONDS = 15;

/** The win last found, good until the position changes. @type {{ signal: AbortSignal, line: Intent[] } | undefined} */
let known;
/** @type {AbortController | undefined} */
let asking;

const show = () => ({ name: "show", text: t("menu.showSolution"), run: showSolution });

export async function askCanWin() {
  const line = await findWin();
  if (line) tell(t("solver.winnable", { n: line.length }), [show()]);
}

export async function showSolution() {
  const line = await findWin();
  if (line) await playLine(line, (done) => t(done ? "solver.showing" : "solver.assisted", { done, n: line.length }));
}

export async function rescue() {
  const answer = await consult("rescue");
  if (!answer) return;
  if (answer.index === null) return tell(t(answer.proved ? "solver.never" : "solver.none_known"));
  await act(...Array.from({ length: answer.undos }, () => /** @type {const} */ ({ op: "undo" })));
  known = { signal: session.signal, line: answer.line };
  tell(answer.undos ? t("solver.rescued", { n: answer.undos }) : t("solver.already"), [show()]);
}

/** @returns {Promise<Intent[] | undefined>} Undefined if there is none, and then the player has been told why. */
async function findWin() {
  await settled();
  if (known?.signal === session.signal) return known.line;
  const answer = await consult("solve");
  if (answer?.verdict === "winnable") {
    known = { signal: session.signal, line: answer.line };
    return answer.line;
  }
  if (answer) tell(t(`solver.${answer.verdict}`), [{ name: "rescue", text: t("offer.rescue"), run: rescue }]);
  return undefined;
}

/**
 * @param {"solve" | "rescue"} kind
 * @returns {Promise<any>} Undefined if the player cancelled or moved on.
 */
async function consult(kind) {
  stopPlayback();
  asking?.abort();
  const mine = new AbortController();
  asking = mine;
  const table = await settled();
  if (!table) return undefined;
  if (table.view.won) return say(t("hint.won"));
  const cancel = () => {
    if (!mine.signal.aborted) dismiss();
    mine.abort();
  };
  const { signal } = session;
  signal.addEventListener("abort", cancel);
  say(t("solver.thinking"), [{ name: "cancel", text: t("cancel"), run: cancel }]);
  const job = runJob(kind, { record: table.game }, { signal: mine.signal, seconds: SOLVER_SECONDS });
  const { answer, problem } = await busyWith(job);
  signal.removeEventListener("abort", cancel);
  if (problem) say(problemText(problem));
  if (answer) annotate(() => ({ assisted: true }), { count: true });
  return answer;
}

/**
 * @param {string} verdict
 * @param {import("../ui/notice.js").Offer[]} [offers]
 */
function tell(verdict, offers = []) {
  say(`${verdict} ${t("solver.assisted")}`, offers, { lasting: true });
}
