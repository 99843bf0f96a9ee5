// What the session tells the page's wiring, and whether the page is busy.

/** @import { GameState, Intent, Problem, Reply, Trouble, View } from "../generated/messages.js" */

/**
 * @typedef {object} Events
 * @property {{ view: View, arrival: GameState["arrival"], steps: View[] }} view  To be shown, after the `steps` to it.
 * @property {Reply} reply  The engine has answered, or the page has changed the screen ahead of its answer.
 * @property {{ name: string, values: any[] }} command  The player has just given it.
 * @property {{ intent?: Intent | undefined, problem: Problem }} refused  While Python is not there to say so.
 * @property {{ intent: Intent, problem: Problem }} rejected  Python has refused a move, and says why on the screen.
 * @property {undefined} linkOpened  The link has been taken out of the page's address.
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
