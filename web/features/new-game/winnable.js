// Winnable deals: the next one is found ahead of time and stored, so that there is no wait.

import { emit, on } from "../../session/events.js";
import { runJob } from "../../session/jobs.js";
import { changeGame, currentMode } from "../../session/mode.js";
import { Scope } from "../../session/scope.js";
import { session } from "../../session/session.js";
import { onSettings, settings } from "../../settings.js";
import { variantOf } from "../../texts/wording.js";
import { cancelOffer, showMessage } from "../../ui/notice.js";

/** @type {{ variant: string, scope: Scope, found: Promise<unknown> } | undefined} */
let search;
/** The player's wait for a deal, which anything else that they do calls off. @type {Scope | undefined} */
let wait;

const isWaitedFor = () => wait !== undefined && !wait.hasEnded;

on("settled", lookAhead);
onSettings(lookAhead);

/** The variant that the player last chose. */
export const chosenVariant = () => variantOf(settings.variant || session.view?.variant).id;

/** A random deal, which is a friendly or a winnable one if the player has asked for that. @param {string} variant */
export async function startRandom(variant) {
  const winnable = settings.winnableOnly;
  wait?.end();
  if (settings.friendlyOnly) return changeGame("friendly", { variant });
  if (winnable && !session.state?.winnable.includes(variant)) {
    wait = new Scope(currentMode().position);
    wait.on("changed", wait.end);
    wait.keepBusy();
    showMessage(wait, "winnable.looking", [cancelOffer(wait.end)]);
    await wait.whileOpen(look(variant));
  }
  return changeGame("new", { variant, winnable });
}

function lookAhead() {
  if (!settings.winnableOnly || settings.friendlyOnly) search?.scope.end();
  else if (!isWaitedFor() && session.state?.winnable.includes(chosenVariant()) === false) look(chosenVariant());
}

/** @param {string} variant */
function look(variant) {
  if (search?.variant === variant && !search.scope.hasEnded) return search.found;
  search?.scope.end();
  const scope = new Scope(currentMode());
  /** @param {import("../../generated/messages.js").Problem} problem */
  function onProblem(problem) {
    if (isWaitedFor()) emit("changed", { problem });
    scope.end();
  }
  const found = runJob(scope, "winnable", { variant }, { priority: "background", onProblem }).then(async (number) => {
    if (number) await scope.ask("keep_winnable", { variant, number });
    scope.end();
  });
  search = { variant, scope, found };
  return found;
}
