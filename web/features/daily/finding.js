// A day's deal and its par. Each is searched for once on a device, and then kept.

import { runJob } from "../../session/jobs.js";
import { ask } from "../../session/session.js";

/** @import { Par, Problem } from "../../generated/messages.js" */

/** Those who ask for the same share one search. @type {Map<string, { askers: AbortSignal[], found: Promise<any> }>} */
const searches = new Map();

/** @type {(variant: string, day: string, signal: AbortSignal) => Promise<{ answer?: number | null, problem?: Problem }>} */
export function findDeal(variant, day, signal) {
  return shared(`${variant}/${day}`, signal, async (isUnwanted) => {
    const kept = await ask("day_deal", { variant, day });
    if (kept.answer) return kept;
    const job = await runJob("day_deal", { variant, day }, { onAnswer: isUnwanted });
    return job.answer ? ask("day_deal", { variant, day, found: job.answer }) : job;
  });
}

/** @type {(variant: string, number: number, signal: AbortSignal) => Promise<{ answer?: Par | null, problem?: Problem }>} */
export function findPar(variant, number, signal) {
  return shared(`${variant}/${number}`, signal, async (isUnwanted) => {
    const kept = await ask("par", { variant, number });
    if (kept.answer) return kept;
    const job = await runJob("par", { variant, number }, { background: true, onAnswer: isUnwanted });
    return job.answer ? ask("par", { variant, number, found: job.answer }) : job;
  });
}

/** @type {(key: string, signal: AbortSignal, search: (isUnwanted: () => boolean) => Promise<any>) => Promise<any>} */
function shared(key, signal, search) {
  const running = searches.get(key);
  running?.askers.push(signal);
  if (running) return running.found;
  const askers = [signal];
  const end = () => searches.get(key)?.askers === askers && searches.delete(key);
  const found = search(() => askers.every(({ aborted }) => aborted) && end()).finally(end);
  searches.set(key, { askers, found });
  return found;
}
