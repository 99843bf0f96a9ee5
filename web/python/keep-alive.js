// The game's worker, kept alive: one that dies is replaced, given the game again, and asked again.

import { startPython } from "./python.js";

/** @typedef {"loading" | "ready" | "failed"} EngineState */

/** Starts or requests that may fail in a row before the player is asked. */
const TRIES = 2;
const MOST_GROWTH = 32 * 2 ** 20;

/**
 * @param {object} host
 * @param {(ask: (request: object) => Promise<any>) => Promise<void>} host.restore  Gives a new worker the game.
 * @param {(state: EngineState) => void} host.onState
 * @param {(fraction: number) => void} host.onProgress
 */
export function keepAlive({ restore, onState, onProgress }) {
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
        if (hasRun) await restore(python.ask);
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
     * @param {ArrayBuffer} [content]
     * @returns {Promise<any>}
     */
    async ask(request, content) {
      for (;;) {
        const asked = running ?? start();
        try {
          const reply = await (await asked).ask(request, content);
          failures = 0;
          return reply;
        } catch {
          failures += 1;
          replace(asked);
        }
      }
    },
    /**
     * WebAssembly never gives memory back. So a worker that a search or a large file has made grow is replaced.
     * @param {() => boolean} isAtRest  Whether nothing would be lost by that.
     */
    async renewIfGrown(isAtRest) {
      const asked = running;
      const growth = state === "ready" && (await (await asked)?.growth().catch(() => 0));
      if (Number(growth) > MOST_GROWTH && isAtRest()) replace(asked);
    },
    retry: () => retry(),
    get state() {
      return state;
    },
  };
}
