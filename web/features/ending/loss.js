// A dead end: what the player achieved, one main way on, and the others a tap away. It can be put away and fetched.

import { currentMode } from "../../session/mode.js";
import { session } from "../../session/session.js";
import { sentences } from "../../texts/coaching.js";
import { t } from "../../texts/texts.js";
import { item, items } from "../../ui/controls.js";
import { closing, openPanel } from "../../ui/dialog.js";
import { closeOffer, pinMessage } from "../../ui/notice.js";
import { commands } from "../commands.js";

/** @import { Achieved, View } from "../../generated/messages.js" */

/** A shorter run is nothing to speak of. */
const WORTH_NAMING = 4;

/** The position whose ending the player has put away. It stays so, also after a lesson or a review. */
let putAwayAt = "";

/** @type {(scope: import("../../session/scope.js").Scope, view: View) => Promise<void>} */
export async function showLoss(scope, view) {
  const achieved = await scope.ask("achieved", {});
  const text = () => (view.canUndo ? sentences(t("stuck"), ...achievements(view, achieved)) : t("loss.dead"));

  function show() {
    putAwayAt = "";
    pinMessage(scope, "ending", text, [...waysOut(), closeOffer(putAway)]);
  }

  function putAway() {
    putAwayAt = view.key;
    pinMessage(scope, "ending", () => "", [{ name: "ending", text: "loss.fetch", run: show }]);
  }

  scope.on("escape", putAway);
  if (putAwayAt === view.key) putAway();
  else show();
}

/** What a player can do when no way on is known. @type {() => import("../../ui/notice.js").Offer[]} */
export function waysOut() {
  const newGame = { name: "new", text: "new.title", run: commands.again };
  if (!session.view?.canUndo) return [{ ...newGame, isMain: true }];
  // At a dead end the game is over, so the hint that a review counts as needs no warning.
  const run = () => commands.review(undefined, { isAgreed: Boolean(session.state?.stuck) });
  const review = { name: "review", text: "review.title", run, isMain: true };
  return [review, newGame, { name: "ways", text: "ways.title", run: openWays }];
}

/** There is always something to name. @type {(view: View, achieved: Achieved) => string[]} */
function achievements({ runs, foundations }, { turned, hidden, longest, moves }) {
  const named = [];
  if (runs.length) named.push(t("loss.runs", { n: runs.length, total: foundations }));
  else if (longest >= (turned ? WORTH_NAMING : 2)) named.push(t("loss.longest", { n: longest }));
  if (turned) named.push(t("loss.turned", { n: turned, total: hidden }));
  return named.length ? named : [t("loss.moves", { n: moves })];
}

function openWays() {
  const { withheld = [] } = session.view ?? {};
  const undo = () => currentMode().handlers.act({ op: "undo" });
  const ways = () => [
    !withheld.includes("undo") && item("undo", closing(undo)),
    !withheld.includes("solver") && item("rescue", closing(commands.rescue)),
    item("restart", closing(commands.restart)),
  ];
  openPanel("ways", () => [items(...ways())]);
}
