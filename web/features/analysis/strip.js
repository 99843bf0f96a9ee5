// The strip beneath the cards: the chart, which is also the scrubber, and the buttons and keys that step.

import { leaveMode } from "../../session/mode.js";
import { clamp } from "../../table/geometry.js";
import { t, translatePage } from "../../texts/texts.js";
import { isPanelOpen } from "../../ui/dialog.js";
import { button, el, find, keepingFocus } from "../../ui/dom.js";
import { andAbsorbSecondTap } from "../../ui/double-tap.js";
import { icon } from "../../ui/icons.js";
import { at, dealMarks } from "./chart.js";

/** @import { MoveDescription, View } from "../../generated/messages.js" */
/** @import { Child } from "../../ui/dom.js" */

/** A press that lands this many pixels from a marked move goes to that move. */
const SNAP = 12;

/**
 * It stays for as long as the mode lasts.
 * @param {ReturnType<typeof import("../../session/mode.js").currentMode>} mode
 * @param {object} strip
 * @param {MoveDescription[]} strip.moves
 * @param {(index: number) => void} strip.goTo
 * @param {(previous: Node, next: Node) => Child[]} strip.buttons  All of them, given the two that step.
 * @param {Record<string, () => void>} [strip.keys]  Besides those that step.
 * @param {() => number[]} [strip.marked]
 */
export function showStrip(mode, { moves, goTo, buttons, keys = {}, marked = () => [] }) {
  const last = moves.length;
  const step = (/** @type {"undo" | "redo"} */ op) => () => mode.handlers.act({ op });
  const range = el("input", { type: "range", min: 0, max: last, "data-name": "scrubber", "data-label": "table.moves" });
  const previous = iconButton("previous", "board.previous", step("undo"));
  const next = iconButton("next", "board.next", step("redo"));
  const drawing = el("div", { class: "drawing", "aria-hidden": "true" });
  const cursor = el("span", { class: "cursor" });
  const track = el("div", { class: "track" }, ...dealMarks(moves), drawing, cursor, range);
  const chart = el("div", { id: "chart", class: "sheet" }, track);
  const row = el("div", { id: "stepper", class: "sheet" }, ...buttons(previous, next));
  const strip = el("div", { id: "strip" }, chart, row);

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
    /** @type {Record<string, (() => void) | undefined>} */
    const actions = { ...arrows, Home: () => goTo(0), End: () => goTo(last), ...keys };
    const action = actions[event.key];
    if (!action || isPanelOpen() || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action();
  }

  // A range input follows only a finger that has hit its thumb, on an iPhone. So the chart takes the pointer itself.
  let pressedAt = 0;
  chart.addEventListener("pointerdown", (event) => {
    chart.setPointerCapture(event.pointerId);
    pressedAt = event.clientX;
    scrub(event, marked());
  });
  chart.addEventListener("pointermove", (event) => {
    if (!chart.hasPointerCapture(event.pointerId) || Math.abs(event.clientX - pressedAt) < SNAP / 2) return;
    pressedAt = Number.POSITIVE_INFINITY;
    scrub(event, []);
  });
  range.addEventListener("input", () => goTo(range.valueAsNumber));
  document.addEventListener("keydown", onKey, { capture: true, signal: mode.signal });
  find("#notice").after(strip);
  translatePage();
  range.focus({ preventScroll: true });
  mode.onEnd(() => removePart(strip));

  return {
    drawing,
    /** @type {(index: number, view: View) => void} */
    showPlace(index, { canUndo, canRedo }) {
      range.value = String(index);
      range.ariaValueText = t("board.place", { at: index, n: last });
      cursor.style.left = at(index, last);
      previous.ariaDisabled = String(!canUndo);
      next.ariaDisabled = String(!canRedo);
    },
  };
}

/** @type {(name: Parameters<typeof icon>[0], label: string, run: () => unknown) => HTMLElement} */
export const iconButton = (name, label, run) =>
  button(name, icon(name), run, { class: "icon-button", "data-label": label });

/** The × that leaves the mode. */
export const leaveButton = () =>
  button("leave", icon("close"), andAbsorbSecondTap(leaveMode), { class: "icon-button", "data-label": "close" });

/** Take a part off the page. If the keyboard was in it, it goes to the cards. @param {HTMLElement} part */
export function removePart(part) {
  keepingFocus(part, () => part.toggleAttribute("hidden", true));
  part.remove();
}
