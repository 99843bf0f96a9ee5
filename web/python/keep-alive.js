// The game's worker, kept alive: one that dies is replaced, given the game again, and asked again.

import { startPython } from "./python.js";

/** @typedef {"loading" | "ready" | "failed"} EngineState */

/** Starts or requests that may fail in a row before the player is asked. */
const TRIES = 2;

/**
 * @param {object} host
 * @param {() => object | undefined | ""} host.firstRequest  What gives a new worker the game.
 * @param {(state: EngineState) => void} host.onState
 * @param {(fraction: number) => void} host.onProgress
 */
export function keepAlive({ firstRequest, onState, onProgress }) {
  /** @type {Promise<ReturnType<typeof startPython>> | undefined} */
  let running;
  let failures = 0;
  let hasRun = false;
  let retry = () => {};
  /** @type {EngineState} */
  let state = "loading";

  /** @param {EngineState} next */
  function enter(next) {
    state = next;
    onState(next);
  }

  function start() {
    const starting = launch(() => replace(starting));
    running = starting;
    return starting;
  }

  /** @param {typeof running} dead */
  function replace(dead) {
    if (running !== dead) return;
    dead?.then((python) => python.stop());
    start();
  }

  /** @param {() => void} onDeath */
  async function launch(onDeath) {
    for (; ; failures += 1) {
      if (failures >= TRIES) {
        enter("failed");
        await new Promise((resolve) => {
          retry = () => resolve(null);
        });
        failures = 0;
      }
      enter("loading");
      let isUp = false;
      const python = startPython({ onProgress, onDeath: () => isUp && onDeath() });
      try {
        await python.ready;
        const request = hasRun && firstRequest();
        if (request) await python.ask(request);
      } catch {
        python.stop();
        continue;
      }
      isUp = hasRun = true;
      enter("ready");
      return python;
    }
  }

  return {
    /**
     * Never rejects: it waits until a worker has answered.
     * @param {object} request
     * @returns {Promise<any>}
     */
    async ask(request) {
      for (;;) {
        const asked = running ?? start();
        try {
          const reply = await (await asked).ask(request);
          failures = 0;
          return reply;
        } catch {
          failures += 1;
          replace(asked);
        }
      }
    },
    retry: () => retry(),
    get state() {
      return state;
    },
  };
}
