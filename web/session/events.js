// What the session tells the rest of the page.

/** @import { Intent, Outcome, Problem, State, Trouble, View } from "../generated/messages.js" */

/**
 * @typedef {object} Events
 * @property {{ view: View, arrival?: State["arrival"], steps: View[] }} view  There is something new to show, after
 *   the `steps` that lead to it.
 * @property {{ intent?: Intent, problem: Problem }} refused
 * @property {{ view: View, isInstant: boolean }} lent  A borrower shows this, or has given the table back.
 * @property {Intent} player  The player is about to move, by their own hand.
 * @property {State} settled  The engine has confirmed all that is on the table, or proved it a dead end.
 * @property {{ answer?: Outcome, problem?: Problem, text?: string | (() => string) }} changed  Another game was asked
 *   for, or another tab had played. The `text` is said in place of the usual one.
 * @property {null} answered  The engine has said how the game stands.
 * @property {Trouble | null} trouble
 * @property {import("../python/keep-alive.js").EngineState} engine
 * @property {number} progress
 * @property {number} tick  The game's clock, in seconds.
 * @property {boolean} busy  Whether a request, a save or an animation is under way.
 */

const events = new EventTarget();
const reasonsToBeBusy = new Set();

/** @type {<K extends keyof Events>(name: K, listener: (detail: Events[K]) => void) => void} */
export function on(name, listener) {
  events.addEventListener(name, (event) => listener(/** @type {CustomEvent} */ (event).detail));
}

/** @param {keyof Events} name */
export const next = (name) => new Promise((resolve) => events.addEventListener(name, resolve, { once: true }));

/** @type {<K extends keyof Events>(name: K, detail: Events[K]) => void} */
export function emit(name, detail) {
  events.dispatchEvent(new CustomEvent(name, { detail }));
}

/** @type {(reason: unknown, isOn: boolean) => void} */
export function setBusy(reason, isOn) {
  const was = reasonsToBeBusy.size > 0;
  reasonsToBeBusy[isOn ? "add" : "delete"](reason);
  if (was !== reasonsToBeBusy.size > 0) emit("busy", !was);
}

/** @type {<T>(work: Promise<T>) => Promise<T>} */
export function busyWith(work) {
  const reason = Symbol();
  setBusy(reason, true);
  return work.finally(() => setBusy(reason, false));
}
