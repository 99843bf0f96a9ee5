// Jobs: searches, in a worker of their own. It is started when first needed, and works in short slices,
// so that a job stops as soon as its scope ends.

import { startPython } from "../python/python.js";
import { Scope } from "./scope.js";
import { session } from "./session.js";

/** @import { Jobs, Reply } from "../generated/messages.js" */

/** An idle worker is stopped after this long, to give its memory back. */
const IDLE_MS = 180_000;
const REST_MS = 200;

/** @type {ReturnType<typeof startPython> | undefined} */
let python;
let lastJob = 0;
let idleTimer = 0;
/** Whether each running job is in the background. @type {Map<number, boolean>} */
const running = new Map();

/**
 * @template A
 * @typedef {object} JobOptions
 * @property {"awaited" | "shown" | "background"} [priority]  The page is busy during a job that is awaited, which is
 *   the default. One in the background rests while cards move, another job runs or the page is hidden.
 * @property {number} [seconds]  Of work; then the answer so far stands.
 * @property {(answer: A) => unknown} [onAnswer]  Gets the answer after each slice.
 * @property {import("./scope.js").OnProblem} [onProblem]
 */

/**
 * Run one of the jobs in page/search_jobs.py, and wait for its last answer as `Scope.answerOf` does.
 * @template {keyof Jobs} K
 * @param {Scope} scope
 * @param {K} kind
 * @param {Jobs[K]["request"]} fields
 * @param {JobOptions<Jobs[K]["answer"]>} [options]
 * @returns {Promise<Jobs[K]["answer"]>}
 */
export function runJob(scope, kind, fields, options = {}) {
  const { priority = "awaited", onProblem = priority === "background" ? () => {} : undefined } = options;
  const life = new Scope(scope);
  lastJob += 1;
  const job = lastJob;
  running.set(job, priority === "background");
  clearTimeout(idleTimer);
  if (priority === "awaited") life.keepBusy();
  life.onEnd(() => {
    running.delete(job);
    if (!running.size) idleTimer = setTimeout(() => stop(python), IDLE_MS);
  });
  const run = () => work(life, { ...fields, op: "begin", job, kind }, options);
  // A worker that has died is replaced once.
  const reply = run()
    .catch(run)
    .catch(() => ({ problem: { code: "no_search" } }));
  return scope.answerOf(reply.finally(life.end), onProblem);
}

/** @type {(life: Scope, first: { op: string, job: number, kind: string }, options: JobOptions<any>) => Promise<any>} */
async function work(life, first, { priority, seconds = Number.POSITIVE_INFINITY, onAnswer }) {
  const { job } = first;
  async function isWantedAfterRest() {
    while (priority === "background" && mustRest() && !life.hasEnded) {
      await new Promise((wake) => setTimeout(wake, REST_MS));
    }
    return !life.hasEnded;
  }
  if (!(await isWantedAfterRest())) return {};
  python ??= startPython({});
  const worker = python;
  try {
    await worker.ready;
    /** @type {Reply} */
    let last = {};
    /** @type {object} */
    let request = first;
    let spentMs = 0;
    while (spentMs < seconds * 1000 && !last.problem && (await isWantedAfterRest())) {
      const began = performance.now();
      const reply = await worker.ask(request);
      spentMs += performance.now() - began;
      if (reply.done || life.hasEnded) break;
      last = reply;
      if (!reply.problem) onAnswer?.(reply.answer);
      request = { op: "advance", job };
    }
    await worker.ask({ op: "end", job });
    return last;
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
