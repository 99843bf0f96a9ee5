// Stepping through moves in a sandbox: a scrubber beneath the cards, and the next move as a ghost.

import { enterMode, giveUpMode, leaveMode } from "../../session/mode.js";
import { Scope } from "../../session/scope.js";
import { onSettings, paced } from "../../settings.js";
import { t } from "../../texts/texts.js";
import { button, el, find, keepingFocus } from "../../ui/dom.js";
import { andAbsorbSecondTap } from "../../ui/double-tap.js";
import { icon } from "../../ui/icons.js";
import { pinMessage, showMessage } from "../../ui/notice.js";
import { commands } from "../commands.js";

/** @import { Intent, MoveDescription, Problem, View } from "../../generated/messages.js" */

const STEP_MS = 1300;

/** Shows the table after so many moves. */
let goTo = (/** @type {number} */ _at) => {};

const range = el("input", { type: "range", min: 0, "data-name": "scrubber" });
const step = (/** @type {number} */ by) => goTo(range.valueAsNumber + by);
const deals = el("div", { class: "deals", "aria-hidden": "true" });
const previous = button("previous", icon("previous"), () => step(-1), { class: "icon-button" });
const next = button("next", icon("next"), () => step(1), { class: "icon-button" });
const close = button("leave", icon("close"), andAbsorbSecondTap(leaveMode), { class: "icon-button" });
const track = el("div", { class: "track" }, deals, range);
const bar = el("section", { id: "stepper", class: "sheet", hidden: true }, previous, track, next, close);

find("#notice").after(bar);
onSettings(label);
label();
range.addEventListener("input", () => goTo(range.valueAsNumber));
// The table would take the arrows for its own.
range.addEventListener("keydown", (event) => event.key.startsWith("Arrow") && event.stopPropagation());

function label() {
  previous.ariaLabel = t("stepper.previous");
  next.ariaLabel = t("stepper.next");
  close.ariaLabel = t("close");
  bar.ariaLabel = t("menu.timeline");
  range.ariaLabel = t("table.moves");
}

/**
 * @param {Omit<import("../../session/mode.js").Handlers, "act">} handlers
 * @param {object} steps  Each of its functions is given how many of the moves have been made.
 * @param {MoveDescription[]} steps.moves
 * @param {(at: number) => Promise<{ answer?: View, problem?: Problem }>} steps.view
 * @param {(at: number) => string} steps.text
 * @param {(at: number) => import("../../ui/notice.js").Offer[]} steps.offers
 * @param {number} [steps.start]
 * @param {boolean} [steps.isPlaying]  It goes on by itself until the player steps.
 * @param {"analysis" | "exercise"} [name]
 */
export function stepThrough(handlers, { moves, view, text, offers, start = 0, isPlaying }, name = "analysis") {
  /** @type {number | undefined} */
  let shownAt;
  let isAsking = false;

  /** @param {Intent} intent */
  function act({ op }) {
    if (op === "undo" || op === "redo") step(op === "undo" ? -1 : 1);
    else showMessage(mode.position, "stepper.looking");
  }

  function pointAtNext() {
    const move = moves[range.valueAsNumber]?.move;
    commands.point(move ? { ...move } : null);
  }

  /** A scrubber moves faster than the engine answers, so only its latest place is asked for. @param {number} wanted */
  async function show(wanted) {
    range.value = String(wanted);
    previous.ariaDisabled = String(range.valueAsNumber === 0);
    next.ariaDisabled = String(range.valueAsNumber === moves.length);
    while (!isAsking && range.valueAsNumber !== shownAt) {
      const at = range.valueAsNumber;
      isAsking = true;
      const shown = await mode.answerOf(view(at), giveUpMode);
      isAsking = false;
      const isOneStep = shownAt !== undefined && Math.abs(at - shownAt) === 1;
      mode.show(shown, isOneStep && !shown.won ? null : "instant");
      shownAt = at;
      commands.point(moves[at]?.move ?? null);
      range.ariaValueText = text(at);
      pinMessage(mode, "mode", () => text(at), offers(at));
    }
  }

  function playOn() {
    show(range.valueAsNumber + 1);
    if (range.valueAsNumber < moves.length) playing.after(paced(STEP_MS), playOn);
  }

  const mode = enterMode(name, { ...handlers, act, hint: pointAtNext });
  const playing = new Scope(mode);
  goTo = (at) => {
    playing.end();
    show(at);
  };
  mode.onEnd(() => keepingFocus(bar, () => bar.toggleAttribute("hidden", true)));
  range.max = String(moves.length);
  deals.replaceChildren(...moves.flatMap(({ card }, index) => (card ? [] : tick((index + 1) / moves.length))));
  bar.hidden = false;
  range.focus({ preventScroll: true });
  if (isPlaying) playing.after(paced(STEP_MS), playOn);
  show(start);
}

/** @param {number} share */
function tick(share) {
  const mark = el("span");
  mark.style.left = `${100 * share}%`;
  return mark;
}
