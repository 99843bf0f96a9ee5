// Stepping through moves on the borrowed table: a scrubber beneath the cards, and the next move as a ghost.

import { busyWith } from "../../session/events.js";
import { borrow, endLoan } from "../../session/loan.js";
import { onSettings, paced } from "../../settings.js";
import { t } from "../../texts/texts.js";
import { problemText } from "../../texts/wording.js";
import { button, el, find, keepingFocus } from "../../ui/dom.js";
import { absorbSecondTap } from "../../ui/double-tap.js";
import { icon } from "../../ui/icons.js";
import { dismissMessage, pinMessage, showMessage } from "../../ui/notice.js";

/** @import { Commands, Walk } from "../commands.js" */

const STEP_MS = 1300;

/** @type {{ step(by: number): void, goTo(at: number): void, close(): void } | undefined} */
let shown;

const range = el("input", { type: "range", min: 0, "data-name": "scrubber" });
const deals = el("div", { class: "deals", "aria-hidden": "true" });
const [previous, next, close] = [
  button("previous", icon("previous"), () => shown?.step(-1), { class: "icon-button" }),
  button("next", icon("next"), () => shown?.step(1), { class: "icon-button" }),
  button("leave", icon("close"), () => [shown?.close(), absorbSecondTap()], { class: "icon-button" }),
];
const track = el("div", { class: "track" }, deals, range);
const bar = el("section", { id: "stepper", class: "sheet", hidden: true }, previous, track, next, close);

find("#notice").after(bar);
onSettings(label);
label();
range.addEventListener("input", () => shown?.goTo(range.valueAsNumber));
// The table would take the arrows for its own.
range.addEventListener("keydown", (event) => event.key.startsWith("Arrow") && event.stopPropagation());

function label() {
  [previous.ariaLabel, next.ariaLabel, close.ariaLabel] = [t("stepper.previous"), t("stepper.next"), t("close")];
  [bar.ariaLabel, range.ariaLabel] = [t("menu.timeline"), t("table.moves")];
}

/** @type {(walk: Walk, point: Commands["point"]) => Promise<void>} */
export async function stepThrough(walk, point) {
  const { moves, isOnTable, title } = walk;
  let [wanted, timer] = [walk.at, 0];
  /** @type {number | undefined} */
  let onTable;
  let isAsking = false;

  /** @param {import("../../generated/messages.js").Intent} intent */
  function act({ op }) {
    if (op === "undo" || op === "redo") mine.step(op === "undo" ? -1 : 1);
    else showMessage("stepper.looking", [], signal);
  }

  /** A scrubber moves faster than the engine answers, so only its latest place is asked for. */
  async function catchUp() {
    for (isAsking = true; wanted !== onTable && !signal.aborted; ) {
      const at = wanted;
      const { answer, problem } = await walk.look(at);
      if (signal.aborted) break;
      if (answer) draw(at, answer.view);
      else endLoan();
      if (problem) showMessage(() => problemText(problem));
    }
    isAsking = false;
  }

  /** @type {(at: number, view: import("../../generated/messages.js").View) => void} */
  function draw(at, view) {
    show({ ...view, canUndo: at > 0, canRedo: at < moves.length }, onTable === undefined || Math.abs(at - onTable) > 1);
    onTable = at;
    point(moves[at]?.move ?? null);
    range.ariaValueText = walk.text(at);
    dismissMessage();
    pinMessage("loan", () => walk.text(at), walk.offers(at));
  }

  /** @param {number} at */
  function goTo(at) {
    clearInterval(timer);
    return turnTo(at);
  }

  /** @param {number} at */
  function turnTo(at) {
    wanted = Math.max(0, Math.min(at, moves.length));
    range.value = String(wanted);
    [previous.ariaDisabled, next.ariaDisabled] = [String(!wanted), String(wanted === moves.length)];
    return isAsking ? undefined : busyWith(catchUp());
  }

  const mine = {
    goTo,
    step: (/** @type {number} */ by) => goTo(wanted + by),
    close: () => [endLoan(), walk.onClose?.()],
  };
  shown = mine;
  const { show, signal } = borrow({
    act,
    hint: () => point(moves[wanted] ? { ...moves[wanted].move } : null),
    leave: mine.close,
    isOnTable,
    ...(title && { title }),
  });
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    if (shown !== mine) return;
    shown = undefined;
    keepingFocus(bar, () => bar.toggleAttribute("hidden", true));
    pinMessage("loan", null);
  });
  range.max = String(moves.length);
  deals.replaceChildren(...moves.flatMap(({ card }, index) => (card ? [] : tick((index + 1) / moves.length))));
  const wasHidden = bar.hidden;
  bar.hidden = false;
  if (wasHidden) range.focus({ preventScroll: true });
  if (walk.isPlaying) timer = window.setInterval(() => turnTo(wanted + 1), paced(STEP_MS));
  await turnTo(wanted);
}

/** @param {number} share */
function tick(share) {
  const mark = el("span");
  mark.style.left = `${100 * share}%`;
  return mark;
}
