// The solver in the page. It sees the hidden cards, so what it tells is help, and the player is warned first.

import { busyWith } from "../session/events.js";
import { SOLVER_SECONDS, searchPosition } from "../session/jobs.js";
import { ask, OTHER_TAB, session } from "../session/session.js";
import { t, worded } from "../texts/texts.js";
import { problemText } from "../texts/wording.js";
import { closePanel, openPanel } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { say } from "../ui/notice.js";

/** @import { Jobs, Verdict } from "../generated/messages.js" */

/** The win last found, and the position that it is from. @type {{ key: string, line: Verdict["line"] } | undefined} */
let known;
let asking = new AbortController();

/** @type {import("./commands.js").Feature} */
export default (commands) => {
  const show = { name: "show", text: "menu.showSolution", run: showSolution };

  async function canWin() {
    const win = await findWin();
    if (win) tell(() => t("solver.winnable", { n: win.line.length }), [show]);
  }

  async function showSolution() {
    const win = await findWin();
    if (!win) return;
    const n = win.line.length;
    const rest = win.line.map((move, index) => ({ move, text: () => t("solver.showing", { done: index + 1, n }) }));
    await commands.playBack({ key: win.key, next: () => rest.shift(), text: "solver.assisted" });
  }

  async function rescue() {
    const { answer, key = "" } = await consult("rescue");
    if (!answer) return;
    if (answer.index === null) return tell(answer.proved ? "solver.never" : "solver.none_known");
    const rewound = await ask("rewind", { key, index: answer.index });
    if (!rewound.answer || rewound.answer !== session.view?.key || session.view.predicted) return;
    known = { key: rewound.answer, line: answer.line };
    tell(answer.undos ? () => t("solver.rescued", { n: answer.undos }) : "solver.already", [show]);
  }

  /** Undefined if there is none, and then the player has been told why. */
  async function findWin() {
    if (known && known.key === (await ask("position", {})).answer?.key) return known;
    const { answer, key = "" } = await consult("solve");
    known = answer?.verdict === "winnable" ? { key, line: answer.line } : undefined;
    if (answer && !known) tell(`solver.${answer.verdict}`, [{ name: "rescue", text: "offer.rescue", run: rescue }]);
    return known;
  }

  /** @type {<K extends "solve" | "rescue">(kind: K) => Promise<{ answer?: Jobs[K]["answer"], key?: string }>} */
  async function consult(kind) {
    commands.stopPlayback();
    asking.abort();
    const mine = new AbortController();
    asking = mine;
    if (session.view?.won) say("hint.won");
    if (session.view?.won || !(await mayHelp())) return {};
    const [{ signal }, key] = [session.position, session.view?.key ?? ""];
    signal.addEventListener("abort", () => mine.abort());
    say("solver.thinking", [{ name: "cancel", text: "cancel", run: () => mine.abort() }], mine.signal);
    const found = await busyWith(searchPosition(kind, { signal: mine.signal, seconds: SOLVER_SECONDS }));
    // Only the player takes a question back. One that another tab has overtaken keeps its mark.
    if (found.answer || signal.reason === OTHER_TAB) await ask("mark", { key, mark: "help" });
    const { problem } = found;
    if (problem) say(() => problemText(problem));
    return mine.signal.aborted ? {} : found;
  }

  return { canWin, showSolution, rescue, mayHelp };
};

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
  say(() => `${worded(verdict)} ${t("solver.assisted")}`, offers, session.position.signal);
}
