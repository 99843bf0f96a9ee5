// The strip in the dock: the chart, which is also the scrubber, and the buttons and keys that step.

import { act, send } from "../../session/commands.js";
import { session, shownPanel } from "../../session/session.js";
import { clamp } from "../../table/geometry.js";
import { t, translatePage } from "../../texts/texts.js";
import { iconButton } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";
import { addToDock } from "../../ui/sheet.js";
import { at, dealMarks } from "./chart.js";

/** A press that lands this many pixels from a marked move goes to that move. */
const SNAP = 12;

/**
 * Returns a function that shows a place in it, with what is drawn on the chart and the moves that a press snaps to.
 * @param {AbortSignal} signal
 * @param {Node[]} before  The buttons before the two that step.
 * @param {Node[]} after
 * @returns {(strip: import("../../generated/messages.js").Strip, drawn: Node[], marked: number[], isWorking?: boolean) => void}
 */
export function addStrip(signal, before, after) {
  let last = 0;
  /** @type {number[]} */
  let marked = [];
  const goTo = (/** @type {number} */ index) => send("goTo", index);
  const step = (/** @type {"undo" | "redo"} */ op) => () => act({ op });
  const range = el("input", { type: "range", min: 0, "data-name": "scrubber", "data-label": "table.moves" });
  const previous = iconButton("previous", "board.previous", step("undo"));
  const next = iconButton("next", "board.next", step("redo"));
  const drawing = el("div", { class: "drawing", "aria-hidden": "true" });
  const cursor = el("span", { class: "cursor" });
  const track = el("div", { class: "track" }, drawing, cursor, range);
  const chart = el("div", { id: "chart" }, track);
  const row = el("div", { id: "stepper" }, ...before, previous, next, ...after);

  /** @type {(event: PointerEvent, snapsTo: number[]) => void} */
  function scrub({ clientX }, snapsTo) {
    const { x, width } = track.getBoundingClientRect();
    const pressed = clamp(0, ((clientX - x) / width) * last, last);
    const distance = (/** @type {number} */ index) => (Math.abs(index - pressed) * width) / last;
    const [nearest] = snapsTo.filter((index) => distance(index) <= SNAP).sort((a, b) => distance(a) - distance(b));
    goTo(nearest ?? Math.round(pressed));
  }

  /** The arrows step, unless the keyboard is at the cards. The table would take them. @param {KeyboardEvent} event */
  function onKey(event) {
    const isAtCards = Boolean(document.activeElement?.closest("#columns"));
    const arrows = isAtCards ? {} : { ArrowLeft: step("undo"), ArrowRight: step("redo") };
    const mistakes = { PageUp: () => send("previousMistake"), PageDown: () => send("nextMistake") };
    /** @type {Record<string, (() => unknown) | undefined>} */
    const actions = { ...arrows, ...mistakes, Home: () => goTo(0), End: () => goTo(last) };
    const action = actions[event.key];
    if (!action || shownPanel() || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action();
  }

  // A range input follows only a finger that has hit its thumb, on an iPhone. So the chart takes the pointer itself.
  let pressedAt = 0;
  chart.addEventListener("pointerdown", (event) => {
    chart.setPointerCapture(event.pointerId);
    pressedAt = event.clientX;
    scrub(event, marked);
  });
  chart.addEventListener("pointermove", (event) => {
    if (!chart.hasPointerCapture(event.pointerId) || Math.abs(event.clientX - pressedAt) < SNAP / 2) return;
    pressedAt = Number.POSITIVE_INFINITY;
    scrub(event, []);
  });
  range.addEventListener("input", () => goTo(range.valueAsNumber));
  document.addEventListener("keydown", onKey, { capture: true, signal });
  addToDock(signal, el("div", { id: "strip" }, chart, row));
  translatePage();
  range.focus({ preventScroll: true });

  return (strip, drawn, snapsTo, isWorking = false) => {
    const { canUndo, canRedo } = session.screen.table?.view ?? {};
    last = strip.length;
    marked = snapsTo;
    Object.assign(range, { max: last, value: strip.at, ariaValueText: t("board.place", { at: strip.at, n: last }) });
    if (!track.querySelector(".deal")) track.prepend(...dealMarks(strip));
    const isSame =
      drawn.length === drawing.children.length && drawn.every((part, at) => part.isEqualNode(drawing.children[at]));
    if (!isSame) drawing.replaceChildren(...drawn);
    drawing.classList.toggle("working", isWorking);
    cursor.style.left = at(strip.at, last);
    previous.ariaDisabled = String(!canUndo);
    next.ariaDisabled = String(!canRedo);
  };
}
