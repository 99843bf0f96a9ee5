// Asking Python's permission for help, and telling the player first what it will cost.

import { t } from "../texts/texts.js";
import { mainButton } from "../ui/controls.js";
import { closePanel, closing, openPanel } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";

/**
 * Never settles if Python refuses, or the player declines.
 * @param {import("../session/scope.js").Scope} scope
 * @param {import("../generated/messages.js").Permit["kind"]} kind
 * @param {{ key?: string | undefined, warn?: (cost: string) => Promise<unknown> }} [options]  Another game or position
 *   than the one on the table; and another way to tell the cost, which resolves if the player agrees.
 */
export async function askPermit(scope, kind, { key, warn = warnInPanel } = {}) {
  let answer = await scope.ask("help", { kind, key: key ?? null });
  while (!answer.permit) {
    await warn(String(answer.cost));
    answer = await scope.ask("help", { kind, key: answer.key, agreed: true });
  }
  return answer.permit;
}

/** @param {string} cost */
function warnInPanel(cost) {
  return new Promise((resolve) => {
    const agree = closing(() => resolve(null));
    const buttons = () => [
      button("cancel", t("warning.decline"), closePanel),
      mainButton("confirm", t("warning.confirm"), agree),
    ];
    const { scope } = openPanel("warning", () => [el("p", {}, t(`warning.${cost}`))], buttons);
    // Another tab has played, so the question was about a position that has gone.
    scope.on("gameView", closePanel);
  });
}
