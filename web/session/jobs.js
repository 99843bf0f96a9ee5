// The search worker: started when first needed, and run in slices, so that a job stops as soon as nobody wants it.

import { startPython } from "../python/python.js";
import { ask, session } from "./session.js";

/** @import { Jobs, Problem, Reply } from "../generated/messages.js" */

export const SOLVER_SECONDS = 15;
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
 * @template A
 * @typedef {object} JobOptions
 * @property {AbortSignal} [signal]
 * @property {number} [seconds]  Of work; then the answer so far stands.
 * @property {boolean} [background]  It rests while cards move, the player waits for another job or the page is hidden.
 * @property {(answer: A) => boolean | undefined | void} [onAnswer]  Returns true when the answer is good enough.
 */

/**
 * Search the position on the table. The job is dropped as soon as that is another one.
 * @template {Exclude<keyof Jobs, "winnable" | "trial">} K
 * @param {K} kind
 * @param {JobOptions<Jobs[K]["answer"]>} [options]
 * @param {Omit<Jobs[K]["request"], "record">} [fields]
 * @returns {ReturnType<typeof runJob<K>>}
 */
export async function searchPosition(kind, options, fields) {
  const { answer, problem } = await ask("position", {});
  return answer ? runJob(kind, { ...fields, ...answer }, options) : { problem };
}

/**
 * Run one of the jobs in page/search_jobs.py. With neither an answer nor a problem, it was dropped.
 * @template {keyof Jobs} K
 * @param {K} kind
 * @param {Jobs[K]["request"] & { key?: string }} request
 * @param {JobOptions<Jobs[K]["answer"]>} [options]
 * @returns {Promise<{ answer?: Jobs[K]["answer"], problem?: Problem, key?: string }>}
 */
export async function runJob(kind, request, options = {}) {
  lastJob += 1;
  const job = lastJob;
  running.set(job, options.background ?? false);
  clearTimeout(idleTimer);
  try {
    // A worker that has died is replaced once.
    const run = () => work({ ...request, op: "begin", job, kind }, options);
    return await run().catch(run);
  } catch {
    return { problem: { code: "no_search" } };
  } finally {
    running.delete(job);
    if (!running.size) idleTimer = setTimeout(() => stop(python), IDLE_MS);
  }
}

/** @type {(first: { op: string, job: number, kind: string, key?: string }, options: JobOptions<any>) => Promise<any>} */
async function work(first, { signal, seconds = Number.POSITIVE_INFINITY, background, onAnswer }) {
  const { job } = first;
  /** @type {Reply} */
  let outcome = { key: first.key };
  const isWanted = () =>
    !signal?.aborted && (!outcome.key || (outcome.key === session.view?.key && !session.view.predicted));
  async function rest() {
    while (background && mustRest() && isWanted()) await new Promise((wake) => setTimeout(wake, WAIT_MS));
  }
  await rest();
  if (!isWanted()) return {};
  python ??= startPython({});
  const worker = python;
  try {
    await worker.ready;
    let spent = 0;
    for (let request = /** @type {object} */ (first); spent < seconds * 1000; request = { op: "advance", job }) {
      await rest();
      if (!isWanted()) break;
      const began = performance.now();
      const reply = await worker.ask(request);
      spent += performance.now() - began;
      if (reply.done || !isWanted()) break;
      outcome = reply;
      if (reply.problem || onAnswer?.(reply.answer)) break;
    }
    await worker.ask({ op: "end", job });
    return isWanted() ? outcome : {};
  } catch (error) {
    stop(worker);
    throw error;
  }
}

function mustRest() {
  return !session.isVisible || session.isAnimated || [...running.values()].includes(false);
}

/** @param {typeof python} worker */
function stop(worker) {
  worker?.stop();
  if (python === worker) python = undefined;
}
