// What the session tells the rest of the page.

/** @typedef {import("../types.js").View} View */
/** @typedef {import("../types.js").Intent} Intent */
/** @typedef {import("../types.js").Problem} Problem */

/**
 * @typedef {object} Events
 * @property {{ view: View, fresh?: "deal" | "instant" | undefined }} view  There is something new to show.
 * @property {{ intent: Intent, problem: Problem }} refused
 * @property {null} player  The player is about to move, by their own hand.
 * @property {null} settled  The engine has confirmed all that is on the table.
 * @property {null} stuck  The position is proved a dead end.
 * @property {null} overtaken  A move was dropped, because another tab had played on.
 * @property {import("./store.js").Trouble} trouble
 * @property {import("../python/keep-alive.js").EngineState} engine
 * @property {number} progress
 */

const events = new EventTarget();

/**
 * @template {keyof Events} K
 * @param {K} name
 * @param {(detail: Events[K]) => void} listener
 */
export function on(name, listener) {
  events.addEventListener(name, (event) => listener(/** @type {CustomEvent} */ (event).detail));
}

/**
 * @template {keyof Events} K
 * @param {K} name
 * @param {Events[K]} detail
 */
export function emit(name, detail) {
  events.dispatchEvent(new CustomEvent(name, { detail }));
}
