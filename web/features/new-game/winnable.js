// "Only winnable deals": the next one is found ahead of time, so that there is no wait.

import { busyWith } from "../../session/busy.js";
import { startGame } from "../../session/games.js";
import { runJob } from "../../session/jobs.js";
import { session } from "../../session/session.js";
import { onSettings, settings } from "../../settings.js";
import { t } from "../../texts/texts.js";
import { problemText, variantOf } from "../../texts/wording.js";
import { dismiss, say } from "../../ui/notice.js";

/** A deal that the solver has won, for each variant that has one ready. @type {Map<string, number>} */
const ready = new Map();
/** @type {{ variant: string, control: AbortController, outcome: ReturnType<typeof runJob> } | undefined} */
let looking;

export function watchWinnable() {
  lookAhead();
  onSettings(lookAhead);
}

/** The variant that the player last chose. */
export function chosenVariant() {
  return variantOf(settings.variant || (session.table?.game.variant ?? "")).id;
}

/**
 * A random deal, which is a winnable one if the player has asked for that.
 * @param {string} variant
 */
export async function startRandom(variant) {
  if (!settings.winnableOnly) return startGame(variant);
  if (!ready.has(variant)) {
    const { control, outcome } = look(variant);
    say(t("winnable.looking"), [{ name: "cancel", text: t("cancel"), run: () => control.abort() }]);
    const { problem } = await busyWith(outcome);
    dismiss();
    if (problem) say(problemText(problem));
  }
  const number = ready.get(variant);
  if (!number) return;
  ready.delete(variant);
  await startGame(variant, number, t("winnable.found"));
  lookAhead();
}

function lookAhead() {
  if (!settings.winnableOnly) looking?.control.abort();
  else if (!ready.has(chosenVariant())) look(chosenVariant());
}

/** @param {string} variant */
function look(variant) {
  if (looking?.variant === variant && !looking.control.signal.aborted) return looking;
  looking?.control.abort();
  const control = new AbortController();
  const outcome = runJob("winnable", { variant }, { signal: control.signal, background: true }).then((found) => {
    if (found.answer?.number) ready.set(variant, found.answer.number);
    control.abort();
    return found;
  });
  looking = { variant, control, outcome };
  return looking;
}
