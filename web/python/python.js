// The page's bridge to the engine: one Python worker, asked in JSON.

/**
 * @typedef {object} Python
 * @property {Promise<void>} ready  Rejects if loading fails.
 * @property {(request: object, content?: ArrayBuffer) => Promise<any>} ask  May be called before `ready`. Replies come
 *   in order. The `content` is a file's bytes.
 * @property {() => Promise<number>} growth  By how many bytes Python's memory has grown since it started.
 * @property {() => void} stop  Ends the worker, and rejects what it has not answered.
 */

import { boot } from "./boot.js";

/**
 * Starts a worker. After a failure of any kind, calling this again gives a fresh one.
 * @param {object} [listeners]
 * @param {(fraction: number) => void} [listeners.onProgress]
 * @param {(error: Error) => void} [listeners.onDeath]  The worker was ready, and is gone without `stop`.
 * @returns {Python}
 */
export function startPython({ onProgress = () => {}, onDeath = () => {} } = {}) {
  const life = new AbortController();
  const { signal } = life;
  let wasReady = false;

  /** @param {unknown} cause */
  function fail(cause) {
    if (signal.aborted) return;
    life.abort(cause instanceof Error ? cause : new Error(String(cause)));
    if (wasReady) onDeath(signal.reason);
  }

  /**
   * A dead worker leaves its promises hanging. Not Promise.race, which would keep every reply for the worker's life.
   * @template T
   * @param {Promise<T>} work
   * @returns {Promise<T>}
   */
  function whileAlive(work) {
    return new Promise((resolve, reject) => {
      const abandon = () => reject(signal.reason);
      if (signal.aborted) abandon();
      else signal.addEventListener("abort", abandon);
      // The engine never raises, so an error means that the interpreter itself is broken.
      work.then(resolve, fail).finally(() => signal.removeEventListener("abort", abandon));
    });
  }

  const started = whileAlive(boot({ signal, onProgress, onDeath: fail }));
  const ready = started.then(() => {
    wasReady = true;
  });
  ready.catch(() => {}); // a caller that only asks hears of a failure from its requests

  return {
    ready,
    async ask(request, content) {
      const text = JSON.stringify(request);
      const reply = started.then(({ sync }) => (content ? sync.ask_with_file(text, content) : sync.ask(text)));
      return JSON.parse(await whileAlive(reply));
    },
    growth: () => whileAlive(started.then(({ sync }) => sync.growth())),
    stop: () => life.abort(new DOMException("The Python worker was stopped", "AbortError")),
  };
}
