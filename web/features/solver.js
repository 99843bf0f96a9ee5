// The solver in the page. It sees the hidden cards, so what it tells is help, and the player is warned first.

import { busyWith } from "../session/events.js";
import { runJob, SOLVER_SECONDS } from "../session/jobs.js";
import { ask, OTHER_TAB, session } from "../session/session.js";
import { moveText } from "../texts/coaching.js";
import { t, textOf } from "../texts/texts.js";
import { problemText } from "../texts/wording.js";
import { closePanel, openPanel } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { showMessage } from "../ui/notice.js";

/** @import { Problem, LastWinnable, MoveDescription } from "../generated/messages.js" */

/**
 * The win last found: the position that it has come to, and how many of its moves led there.
 * @type {{ key: string, line: MoveDescription[], done: number } | undefined}
 */
let known;
/** @type {{ key: string, answer: LastWinnable } | undefined} */
let rescued;
let asking = new AbortController();

/** @type {import("./commands.js").Feature} */
export default (commands) => {
  const show = { name: "show", text: "menu.showSolution", run: showSolution };
  const another = { name: "new", text: "new.title", run: commands.again, isMain: true };

  async function canWin() {
    const win = await findWin();
    if (win) tell(() => t("solver.winnable", { n: win.line.length - win.done }), [show]);
  }

  async function showSolution() {
    const win = await findWin();
    if (!win) return;
    const next = () => {
      const [told, values] = [win.line.at(win.done), { done: win.done + 1, n: win.line.length }];
      return told && { move: told.move, text: () => t("solver.showing", { ...values, move: moveText(told) }) };
    };
    const onPlayed = (/** @type {string} */ key) => Object.assign(win, { key, done: win.done + 1 });
    await commands.playBack({ key: win.key, next, onPlayed, text: "solver.assisted" });
  }

  async function rescue() {
    const { answer, key = "" } = await consult(lastWinnable);
    if (!answer) return;
    if (answer.index === null) return tell(answer.proved ? "solver.never" : "solver.none_known", [another]);
    const rewound = answer.undos ? await ask("rewind", { key, index: answer.index, helped: true }) : { answer: key };
    if (!rewound.answer || rewound.answer !== session.view?.key || session.view.predicted) return;
    known = { key: rewound.answer, line: answer.line, done: 0 };
    tell(answer.undos ? () => t("solver.rescued", { n: answer.undos }) : "solver.already", [show]);
  }

  /** Undefined if there is none, and then the player has been told why. */
  async function findWin() {
    if (known && !session.view?.won && known.key === (await ask("position", {})).answer?.key) return known;
    const { answer, key = "" } = await consult((asked, signal) =>
      runJob("solve", asked, { signal, seconds: SOLVER_SECONDS }),
    );
    known = answer?.verdict === "winnable" ? { key, line: answer.line, done: 0 } : undefined;
    const wayOn = session.view?.canUndo ? { name: "rescue", text: "offer.rescue", run: rescue } : another;
    if (answer && !known) tell(`solver.${answer.verdict}`, [wayOn]);
    return known;
  }

  /**
   * @template A
   * @param {(asked: import("../generated/messages.js").SearchInput, signal: AbortSignal) => Promise<{ answer?: A, problem?: Problem }>} search
   * @returns {Promise<{ answer?: A | undefined, key?: string }>}
   */
  async function consult(search) {
    asking.abort();
    const mine = new AbortController();
    asking = mine;
    if (session.view?.won) showMessage("hint.won");
    if (session.view?.won || !(await mayHelp())) return {};
    commands.stopPlayback();
    const [{ answer: asked }, { signal }] = [await ask("position", {}), session.position];
    if (!asked) return {};
    signal.addEventListener("abort", () => mine.abort());
    showMessage("solver.thinking", [{ name: "cancel", text: "cancel", run: () => mine.abort() }], mine.signal);
    const { answer, problem } = await busyWith(search(asked, mine.signal));
    // Only the player takes a question back. One that another tab has overtaken keeps its mark.
    if (answer || signal.reason === OTHER_TAB) await ask("mark", { key: asked.key, mark: "help" });
    if (problem) showMessage(() => problemText(problem));
    return mine.signal.aborted ? {} : { answer, key: asked.key };
  }

  return { canWin, showSolution, rescue, mayHelp, lastWinnable };
};

/** @type {import("./commands.js").Commands["lastWinnable"]} */
async function lastWinnable({ key, record }, signal) {
  if (rescued?.key === key) return rescued;
  const found = await runJob("rescue", { record }, { signal });
  if (found.answer) rescued = { key, answer: found.answer };
  return found;
}

/** @returns {Promise<boolean>} */
async function mayHelp() {
  await ask("position", {});
  const cost = session.state?.helpCosts;
  if (!cost) return true;
  const { signal } = session.position;
  return new Promise((resolve) => {
    const answer = (/** @type {boolean} */ agrees) => () => {
      resolve(agrees && !signal.aborted);
      closePanel();
    };
    const confirm = () => button("confirm", t("warning.confirm"), answer(true), { class: "button primary" });
    const buttons = () =>
      el("div", { class: "buttons" }, button("cancel", t("warning.decline"), answer(false)), confirm());
    const panel = openPanel("warning", () => [el("p", {}, t(`warning.${cost}`))], buttons);
    panel.signal.addEventListener("abort", () => resolve(false));
  });
}

/** @type {(verdict: import("../texts/texts.js").Words, offers?: import("../ui/notice.js").Offer[]) => void} */
function tell(verdict, offers = []) {
  showMessage(() => `${textOf(verdict)} ${t("solver.assisted")}`, offers, session.position.signal);
}
