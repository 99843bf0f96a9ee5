// The search worker: started when first needed, and run in slices, so that a job stops as soon as nobody wants it.

import { startPython } from "../python/python.js";

/** An idle worker is stopped after this long, to give its memory back. */
const IDLE_MS = 180_000;
const WAIT_MS = 200;

/** @type {ReturnType<typeof startPython> | undefined} */
let python;
let lastJob = 0;
let idleTimer = 0;
/** Whether each running job is in the background. @type {Map<number, boolean>} */
const running = new Map();

/**
 * @typedef {object} JobOptions
 * @property {AbortSignal} [signal]
 * @property {number} [seconds]  Of work; then the answer so far stands.
 * @property {boolean} [background]  It rests while the player waits for another job, and while the page is hidden.
 * @property {(answer: any) => boolean | undefined | void} [onAnswer]  Returns true when the answer is good enough.
 */

/**
 * Run one of the jobs in game/edderkopp/jobs.py.
 * @param {string} kind
 * @param {object} request
 * @param {JobOptions} [options]
 * @returns {Promise<{ answer?: any, problem?: import("../types.js").Problem }>} Neither, if it was cancelled.
 */
export async function runJob(kind, request, options = {}) {
  lastJob += 1;
  const job = lastJob;
  running.set(job, options.background ?? false);
  clearTimeout(idleTimer);
  try {
    // A worker that has died is replaced once.
    const run = () => work({ ...request, op: "begin", job, kind }, options);
    const outcome = await run().catch(run);
    return options.signal?.aborted ? {} : outcome;
  } catch {
    return { problem: { code: "no_search" } };
  } finally {
    running.delete(job);
    if (!running.size) idleTimer = setTimeout(() => stop(python), IDLE_MS);
  }
}

/**
 * @param {{ op: string, job: number, kind: string }} first
 * @param {JobOptions} options
 */
async function work(first, { signal, seconds = Number.POSITIVE_INFINITY, background, onAnswer }) {
  python ??= startPython({});
  const worker = python;
  try {
    await worker.ready;
    const { job } = first;
    /** @type {{ answer?: any, problem?: import("../types.js").Problem }} */
    let outcome = {};
    let spent = 0;
    for (let request = /** @type {object} */ (first); spent < seconds * 1000; request = { op: "advance", job }) {
      while (background && mustRest() && !signal?.aborted) await new Promise((wake) => setTimeout(wake, WAIT_MS));
      if (signal?.aborted) break;
      const began = performance.now();
      const reply = await worker.ask(request);
      spent += performance.now() - began;
      if (reply.done || signal?.aborted) break;
      outcome = reply;
      if (reply.problem || onAnswer?.(reply.answer)) break;
    }
    await worker.ask({ op: "end", job });
    return outcome;
  } catch (error) {
    stop(worker);
    throw error;
  }
}

function mustRest() {
  return document.hidden || [...running.values()].includes(false);
}

/** @param {typeof python} worker */
function stop(worker) {
  worker?.stop();
  if (python === worker) python = undefined;
}
