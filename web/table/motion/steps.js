// A mixed sequence is carried in one request. Its moves are then shown one by one, unless the player is quicker.

import { paced } from "../../settings.js";

const STEP_MS = 340;
/** Many steps go faster, to be over in about this time. */
const ALL_MS = 4500;

/** @template V */
export class Steps {
  /** @type {V[]} */
  #ahead = [];
  #timer = 0;
  #show;

  /** @param {(view: V) => void} show */
  constructor(show) {
    this.#show = show;
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => this.play(this.#ahead.slice(-1)), true);
  }

  get isPlaying() {
    return this.#ahead.length > 0;
  }

  /** In place of any that are under way. @param {V[]} views */
  play(views, ms = paced(Math.min(STEP_MS, ALL_MS / views.length))) {
    clearTimeout(this.#timer);
    this.#ahead = views.slice(1);
    if (this.isPlaying) this.#timer = window.setTimeout(() => this.play(this.#ahead, ms), ms);
    if (views.length) this.#show(views[0]);
  }
}
