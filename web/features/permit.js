// Asking Python's leave for help, and telling the player first what it will cost.

import { t } from "../texts/texts.js";
import { closePanel, closing, openPanel } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";

/** @type {import("./commands.js").Commands["askPermit"]} */
export async function askPermit(scope, kind, { key, warn = warnInPanel } = {}) {
  let leave = await scope.ask("help", { kind, key: key ?? null });
  while (!leave.permit) {
    await warn(leave.cost ?? "streak");
    leave = await scope.ask("help", { kind, key: leave.key, agreed: true });
  }
  return leave.permit;
}

/** @param {string} cost */
function warnInPanel(cost) {
  return new Promise((resolve) => {
    const agree = closing(() => resolve(null));
    const buttons = () =>
      el(
        "div",
        { class: "buttons" },
        button("cancel", t("warning.decline"), closePanel),
        button("confirm", t("warning.confirm"), agree, { class: "button primary" }),
      );
    const { scope } = openPanel("warning", () => [el("p", {}, t(`warning.${cost}`))], buttons);
    // Another tab has played, so the question was about a position that has gone.
    scope.on("gameView", closePanel);
  });
}
