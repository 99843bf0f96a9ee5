// A dead end: what the player achieved, one main way on, and the others a tap away. It can be put away and fetched.

import { act, ask, session } from "../../session/session.js";
import { settings } from "../../settings.js";
import { t } from "../../texts/texts.js";
import { item } from "../../ui/controls.js";
import { closing, openPanel } from "../../ui/dialog.js";
import { el } from "../../ui/dom.js";
import { closeOffer, pinMessage } from "../../ui/notice.js";

/** @import { Achieved, View } from "../../generated/messages.js" */
/** @import { Commands } from "../commands.js" */

/** A shorter run is nothing to speak of. */
const WORTH_NAMING = 4;

/** @type {(view: View, commands: Commands) => Promise<void>} */
export async function showLoss(view, commands) {
  const { signal } = session.position;
  const { answer } = await ask("achieved", {});
  const text = () =>
    view.canUndo ? [t("stuck"), ...(answer ? achievements(view, answer) : [])].join(" ") : t("loss.dead");
  const show = () => pinMessage("ending", text, [...waysOut(commands), closeOffer(putAway)]);
  const putAway = () => pinMessage("ending", () => "", [{ name: "ending", text: "loss.fetch", run: show }]);
  if (!signal.aborted) show();
}

/** @type {(commands: Commands) => import("../../ui/notice.js").Offer[]} */
export const waysOut = (commands) => [
  { name: "new", text: "new.title", run: commands.again, isMain: true },
  ...(session.view?.canUndo ? [{ name: "ways", text: "ways.title", run: () => openWays(commands) }] : []),
];

/** @type {(view: View, achieved: Achieved) => string[]} */
function achievements({ runs, foundations }, { turned, hidden, longest }) {
  const built = runs.length
    ? t("loss.runs", { n: runs.length, total: foundations })
    : longest >= WORTH_NAMING && t("loss.longest", { n: longest });
  return [built, turned > 0 && t("loss.turned", { n: turned, total: hidden })].flatMap((sentence) => sentence || []);
}

/** @param {Commands} commands */
function openWays({ rescue, restart, review }) {
  const mayGoBack = !settings.strict;
  const ways = () => [
    mayGoBack &&
      item(
        "undo",
        closing(() => act({ op: "undo" })),
      ),
    mayGoBack && item("rescue", closing(rescue)),
    item("restart", closing(restart)),
    item("review", review),
  ];
  openPanel("ways", () => [el("div", { class: "items" }, ...ways())]);
}
