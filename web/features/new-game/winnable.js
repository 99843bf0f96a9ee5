// "Only winnable deals": the next one is found ahead of time and stored, so that there is no wait.

import { busyWith, emit, on } from "../../session/events.js";
import { runJob } from "../../session/jobs.js";
import { ask, changeGame, session } from "../../session/session.js";
import { onSettings, settings } from "../../settings.js";
import { variantOf } from "../../texts/wording.js";
import { showMessage } from "../../ui/notice.js";

/** @type {{ variant: string, control: AbortController, found: Promise<unknown> } | undefined} */
let looking;
/** The player's wait for a deal, which anything else that they do calls off. @type {AbortController | undefined} */
let waiting;

on("settled", lookAhead);
onSettings(lookAhead);
on("view", () => waiting?.abort());
on("changed", () => waiting?.abort());

/** The variant that the player last chose. */
export const chosenVariant = () => variantOf(settings.variant || session.view?.variant).id;

/** A random deal, which is a friendly or a winnable one if the player has asked for that. @param {string} variant */
export async function startRandom(variant) {
  const winnable = settings.winnableOnly;
  waiting?.abort();
  if (settings.friendlyOnly) return void (await changeGame("friendly", { variant }));
  if (winnable && !session.state?.winnable.includes(variant)) {
    const mine = new AbortController();
    waiting = mine;
    showMessage("winnable.looking", [{ name: "cancel", text: "cancel", run: () => mine.abort() }], mine.signal);
    const calledOff = new Promise((resolve) => mine.signal.addEventListener("abort", resolve));
    await busyWith(Promise.race([look(variant), calledOff]));
    if (mine.signal.aborted) return;
  }
  await changeGame("new", { variant, winnable });
}

function lookAhead() {
  const isWaitedFor = waiting && !waiting.signal.aborted;
  if (!settings.winnableOnly || settings.friendlyOnly) looking?.control.abort();
  else if (!isWaitedFor && session.state?.winnable.includes(chosenVariant()) === false) look(chosenVariant());
}

/** @param {string} variant */
function look(variant) {
  if (looking?.variant === variant && !looking.control.signal.aborted) return looking.found;
  looking?.control.abort();
  const control = new AbortController();
  const job = runJob("winnable", { variant }, { signal: control.signal, background: true });
  const found = job.then(async ({ answer, problem }) => {
    if (answer) await ask("keep_winnable", { variant, number: answer });
    if (problem && waiting && !waiting.signal.aborted) emit("changed", { problem });
    control.abort();
  });
  looking = { variant, control, found };
  return found;
}
