// A copy of Python's memory, taken at the first start once the imports are done. Later starts begin from it.
// It is made here and not by the build, because it would double the first download.

import RUNTIME from "../generated/runtime.js";
import { ROOT } from "../offline.js";

const CACHE = `edderkopp:${ROOT}:snapshot`;
// Pyodide's memory records what the browser can do, so another browser version needs another snapshot.
const MADE_OF = [RUNTIME.interpreter.path, RUNTIME.library.path, RUNTIME.wheel.path];
const BROWSER = [navigator.userAgent, navigator.maxTouchPoints > 1];
const KEY = `${ROOT}snapshot?${encodeURIComponent([...MADE_OF, ...BROWSER].join())}`;

/**
 * A snapshot only saves time, so storage that is blocked or full is no error.
 * @template T
 * @param {() => Promise<T>} action
 */
async function ifPossible(action) {
  try {
    return await action();
  } catch {
    return undefined;
  }
}

/** @param {ArrayBuffer} bytes */
const checksum = async (bytes) => new Uint32Array(await crypto.subtle.digest("SHA-1", bytes)).join("-");

/** Running on damaged memory can take the whole tab down, and would do so at every start. So it is checked first. */
export const readSnapshot = () =>
  ifPossible(async () => {
    const stored = await caches.match(KEY, { cacheName: CACHE });
    if (!stored) return undefined;
    const snapshot = await stored.arrayBuffer();
    return (await checksum(snapshot)) === stored.headers.get("checksum") ? snapshot : undefined;
  });

export const dropSnapshot = () => ifPossible(() => caches.delete(CACHE));

/** @param {ArrayBuffer} snapshot */
export const keepSnapshot = (snapshot) =>
  ifPossible(async () => {
    // The player's games share our allowance of storage, and matter more.
    const { quota = Number.POSITIVE_INFINITY, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
    const headers = { checksum: await checksum(snapshot) };
    await dropSnapshot();
    if (quota - usage < 4 * snapshot.byteLength) return;
    await (await caches.open(CACHE)).put(KEY, new Response(snapshot, { headers }));
  });
