// A day's deal and its par. Each is searched for once on a device, and then kept.

import { runJob } from "../../session/jobs.js";

/** @import { JobOptions } from "../../session/jobs.js" */
/** @import { Scope } from "../../session/scope.js" */

/** @type {(scope: Scope, variant: string, day: string, options: JobOptions<unknown>) => Promise<number | null>} */
export async function findDeal(scope, variant, day, options) {
  const kept = await scope.ask("day_deal", { variant, day }, options.onProblem);
  if (kept) return kept;
  const found = await runJob(scope, "day_deal", { variant, day }, options);
  return scope.ask("day_deal", { variant, day, found });
}

/** @type {(scope: Scope, variant: string, number: number) => Promise<import("../../generated/messages.js").Par | null>} */
export async function findPar(scope, variant, number) {
  const kept = await scope.ask("par", { variant, number });
  if (kept) return kept;
  const found = await runJob(scope, "par", { variant, number }, { priority: "background" });
  return scope.ask("par", { variant, number, found });
}
