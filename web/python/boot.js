// Brings one worker from nothing to its first answer, and notices when it dies.

import { download } from "./download.js";
import { startWorker } from "./pyscript.js";
import { dropSnapshot, keepSnapshot, readSnapshot } from "./snapshot.js";

/** @import { PythonWorker } from "./pyscript.js" */

/** How long Python may take to start once its files are here. Generous: a slow phone is not a hang. */
const BOOT_MS = 60_000;
const DOWNLOAD_SHARE = 0.9;

/**
 * Kept, so that a worker which replaces another neither downloads nor compiles.
 * @type {ReturnType<typeof download> | undefined}
 */
let downloads;
let downloadFailed = false;

/**
 * @typedef {object} Caller
 * @property {AbortSignal} signal  Ends the worker.
 * @property {(fraction: number) => void} onProgress
 * @property {(error: unknown) => void} onDeath  The worker has gone after its first answer.
 */

/**
 * @param {Caller} caller
 * @returns {Promise<PythonWorker>}
 */
export async function boot(caller) {
  const snapshot = readSnapshot();
  try {
    return await attempt(caller, snapshot);
  } catch (error) {
    if (caller.signal.aborted || !downloads || !(await snapshot)) throw error;
    // The files came, so the snapshot is the suspect.
    await dropSnapshot();
    return attempt(caller, undefined);
  }
}

/**
 * A worker holds its lock for life, so we get it when the worker is gone, however silently it went.
 * @type {(lock: string, then: () => void) => void}
 */
function whenReleased(lock, then) {
  // Safari turns a waiting request down when the page is left, and the page may come back with its worker.
  const askAgain = () => setTimeout(whenReleased, 1000, lock, then);
  navigator.locks.request(lock, then).catch(askAgain);
}

/** @param {(fraction: number) => void} onProgress */
function getFiles(onProgress) {
  if (!downloads) {
    downloads = download((fraction) => onProgress(fraction * DOWNLOAD_SHARE), downloadFailed);
    downloads.files.catch(() => {
      downloads = undefined;
      downloadFailed = true;
    });
  }
  return downloads;
}

/**
 * @param {Caller} caller
 * @param {Promise<ArrayBuffer | undefined> | undefined} storedSnapshot
 * @returns {Promise<PythonWorker>}
 */
function attempt({ signal, onProgress, onDeath }, storedSnapshot) {
  return new Promise((resolve, reject) => {
    /** @type {PythonWorker | undefined} */
    let worker;
    /** @type {"starting" | "running" | "ended"} */
    let state = "starting";
    let hang = 0;

    /** @param {unknown} error */
    function end(error) {
      clearTimeout(hang);
      worker?.terminate();
      if (state === "running") onDeath(error);
      state = "ended";
      reject(error);
    }

    /** @param {MessageEvent<{ lock?: string }>} greeting */
    async function supply({ data: { lock }, ports: [port] }) {
      port.postMessage({ platform: navigator.platform, maxTouchPoints: navigator.maxTouchPoints });
      if (lock) whenReleased(lock, () => end(new Error("The Python worker has died")));
      const snapshot = await storedSnapshot;
      port.postMessage({ ...(await files), snapshot }, snapshot ? [snapshot] : []);
    }

    /** @param {PythonWorker} created */
    function watch(created) {
      worker = created;
      if (state === "ended") worker.terminate();
      worker.onerror = () => {}; // PyScript's default only logs what we report ourselves
      worker.addEventListener("error", (event) => end(new Error(event.message ?? "The Python worker did not load")));
      worker.addEventListener("message", (event) => {
        if (event.data?.greeting) supply(event).catch(end);
        else if (event.data?.snapshot) keepSnapshot(event.data.snapshot);
        else if (event.data?.failure) end(new Error(event.data.failure));
      });
    }

    async function start() {
      await scripts;
      const started = await startWorker(watch);
      await started.sync.ask('{"op":"look"}');
      if (state === "ended") return;
      state = "running";
      clearTimeout(hang);
      onProgress(1);
      resolve(started);
    }

    signal.throwIfAborted();
    signal.addEventListener("abort", () => end(signal.reason));
    const { scripts, files } = getFiles(onProgress);
    files.then(() => {
      if (state === "starting") hang = setTimeout(end, BOOT_MS, new Error("Python did not start"));
    }, end);
    start().catch((error) => files.then(() => end(error), end));
  });
}
