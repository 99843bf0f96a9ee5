// Asking Python's permission for help, and telling the player first what it will cost.

import { t, textOf } from "../texts/texts.js";
import { mainButton } from "../ui/controls.js";
import { closePanel, closing, openPanel } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";

/** @import { Permit } from "../generated/messages.js" */
/** @import { Offer } from "../ui/notice.js" */

/**
 * @typedef {object} PermitOptions
 * @property {string | undefined} [key]  Another game or position than the one on the table.
 * @property {boolean} [isAgreed]  The player has been told the cost already.
 * @property {Offer} [instead]  Offered beside the cost, in place of declining.
 * @property {(cost: string) => Promise<unknown>} [warn]  Another way to tell the cost. It resolves if the player agrees.
 * @property {import("../session/scope.js").OnProblem} [onProblem]
 */

/**
 * Never settles if Python refuses, or the player declines.
 * @type {(scope: import("../session/scope.js").Scope, kind: Permit["kind"], options?: PermitOptions) => Promise<Permit>}
 */
export async function askPermit(scope, kind, { key, isAgreed = false, instead, warn, onProblem } = {}) {
  let answer = await scope.ask("help", { kind, key: key ?? null, agreed: isAgreed }, onProblem);
  while (!answer.permit) {
    const cost = String(answer.cost);
    await (warn ? warn(cost) : warnInPanel(kind, cost, instead));
    answer = await scope.ask("help", { kind, key: answer.key, agreed: true }, onProblem);
  }
  return answer.permit;
}

/** It says what this help is, and then what it costs. @type {(kind: Permit["kind"], cost: string, instead?: Offer) => Promise<unknown>} */
function warnInPanel(kind, cost, instead) {
  const panel = kind === "review" ? "review" : "warning";
  const content = () => [el("p", {}, t(`about.${kind}`)), el("p", {}, t(`warning.${cost}`))];
  return new Promise((resolve) => {
    const agree = closing(() => resolve(null));
    const buttons = () => [
      instead
        ? button(instead.name, textOf(instead.text), closing(instead.run))
        : button("cancel", t("warning.decline"), closePanel),
      mainButton("confirm", t(`${panel}.confirm`), agree),
    ];
    const { scope } = openPanel(panel, content, buttons);
    // Another tab has played, so the question was about a position that has gone.
    scope.on("gameView", closePanel);
  });
}
