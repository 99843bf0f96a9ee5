// What the session tells the rest of the page, and whether the page is busy.

/** @import { Intent, Outcome, Problem, State, Trouble, View } from "../generated/messages.js" */

/** @typedef {{ view: View, arrival: State["arrival"], steps: View[] }} Shown  A view, after the `steps` to it. */
/** @typedef {{ intent?: Intent | undefined, problem: Problem }} Refusal */

/**
 * @typedef {object} Events
 * @property {Shown} gameView  The game in progress has changed, whether or not the table shows it.
 * @property {Refusal} gameRefused  A move in the game was refused.
 * @property {null} answered  The engine has said how the game stands.
 * @property {State} settled  The engine has confirmed every move of the game.
 * @property {null} wired  The features have been loaded.
 * @property {null} mode  The table is in another mode.
 * @property {null} panel  A panel has opened over it.
 * @property {null} escape  The player has pressed Esc at the game, where there is no mode to leave.
 * @property {null} newDay  The local date has changed while the page was open.
 * @property {Shown} view  The current mode has something new to show.
 * @property {Refusal} refused  Something that was asked for in the current mode was refused.
 * @property {Intent} player  The player is about to move in the game, by their own hand.
 * @property {{ answer?: Outcome, problem?: Problem, text?: string | (() => string) }} changed  Another game was asked
 *   for, or another tab had played. The `text` is said in place of the usual one.
 * @property {Trouble | null} trouble
 * @property {import("../python/keep-alive.js").EngineState} engine
 * @property {number} progress
 * @property {number} tick  The game's clock, in seconds.
 * @property {boolean} busy  Whether a request, a save or an animation is under way.
 */

const events = new EventTarget();
const reasonsToBeBusy = new Set();
let idleTimer = 0;

/** @type {<K extends keyof Events>(name: K, listener: (detail: Events[K]) => void, options?: AddEventListenerOptions) => void} */
export function on(name, listener, options) {
  events.addEventListener(name, (event) => listener(/** @type {CustomEvent} */ (event).detail), options);
}

/** @type {<K extends keyof Events>(name: K, detail: Events[K]) => void} */
export function emit(name, detail) {
  events.dispatchEvent(new CustomEvent(name, { detail }));
}

/**
 * The page is called idle only in a later task, so it stays busy between one request and the next that it leads to.
 * @type {(reason: unknown, isOn: boolean) => void}
 */
export function setBusy(reason, isOn) {
  if (isOn) {
    clearTimeout(idleTimer);
    if (!reasonsToBeBusy.size) emit("busy", true);
    reasonsToBeBusy.add(reason);
  } else if (reasonsToBeBusy.delete(reason) && !reasonsToBeBusy.size) {
    idleTimer = setTimeout(emit, 0, "busy", false);
  }
}

/** @type {<T>(work: Promise<T>) => Promise<T>} */
export function busyWith(work) {
  const reason = Symbol();
  setBusy(reason, true);
  return work.finally(() => setBusy(reason, false));
}
