// A scope is a lifetime: that of a mode, of a position in it, of a panel or of one piece of work.
// Messages, jobs and timers each need one, and are gone when it ends. So is the code that waits for them:
// a promise that a scope has made never settles once the scope has ended.

import { emit, on, setBusy } from "./events.js";
import { ask } from "./session.js";

/** @import { Operations, Problem } from "../generated/messages.js" */

/** @typedef {(problem: Problem) => unknown} OnProblem */

/** @type {OnProblem} */
const showRefusal = (problem) => emit("refused", { problem });

export class Scope {
  #control = new AbortController();
  signal = this.#control.signal;
  end = () => this.#control.abort();

  /** @param {Scope[]} parents  It ends with the first of these to end. */
  constructor(...parents) {
    for (const parent of parents) {
      if (parent.hasEnded) this.end();
      parent.signal.addEventListener("abort", this.end, { signal: this.signal });
    }
  }

  get hasEnded() {
    return this.signal.aborted;
  }

  /** @param {() => unknown} listener */
  onEnd(listener) {
    if (this.hasEnded) listener();
    else this.signal.addEventListener("abort", listener);
  }

  /** Listen to the session for as long as the scope lasts. @type {typeof on} */
  on(name, listener) {
    on(name, listener, { signal: this.signal });
  }

  /** @type {(ms: number, action: () => unknown) => void} */
  after(ms, action) {
    const timer = setTimeout(action, ms);
    this.onEnd(() => clearTimeout(timer));
  }

  /** The page counts as busy for as long as the scope lasts. */
  keepBusy() {
    setBusy(this, true);
    this.onEnd(() => setBusy(this, false));
  }

  /** @type {<T>(work: Promise<T>) => Promise<T>} */
  whileOpen(work) {
    return new Promise((resolve, reject) => work.then((value) => this.hasEnded || resolve(value), reject));
  }

  /**
   * The answer in a reply. If there is a problem instead, the player is told of it and the promise never settles.
   * @type {<A>(reply: Promise<{ answer?: A, problem?: Problem }>, onProblem?: OnProblem) => Promise<A>}
   */
  async answerOf(reply, onProblem = showRefusal) {
    const { answer, problem } = await this.whileOpen(reply);
    if (problem) onProblem(problem);
    return /** @type {any} */ (problem ? new Promise(() => {}) : answer);
  }

  /**
   * Ask the engine, and wait for its answer as `answerOf` does. A scope that has ended asks nothing.
   * @type {<K extends keyof Operations>(op: K, fields: Operations[K]["request"], onProblem?: OnProblem) => Promise<Operations[K]["answer"]>}
   */
  ask(op, fields, onProblem) {
    return this.answerOf(this.hasEnded ? Promise.resolve({}) : ask(op, fields, { signal: this.signal }), onProblem);
  }
}
