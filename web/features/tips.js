// A newcomer's few pointers: one line at a time, each when it becomes useful, and each only once.

import { afterFrame } from "../frames.js";
import { on } from "../session/events.js";
import { currentMode } from "../session/mode.js";
import { Scope } from "../session/scope.js";
import { session } from "../session/session.js";
import { changeSettings, settings } from "../settings.js";
import { pinMessage } from "../ui/notice.js";
import { commands } from "./commands.js";

/** @type {[name: string, isDue: (view: import("../generated/messages.js").View, isSqueezed: boolean) => boolean][]} */
const TIPS = [
  ["move", () => true],
  ["fan", (_, isSqueezed) => isSqueezed],
  ["goal", (view) => view.moves > 0],
  ["stock", (view) => view.canDeal && (view.moves > 5 || !view.columns.flat().some(({ tap }) => tap !== undefined))],
  ["hint", (view) => view.moves > 11 && !view.withheld?.includes("hint")],
];

/** It counts as seen after the next move. @type {{ name: string, moves: number, scope: Scope } | undefined} */
let shown;

function showDueTip() {
  const { view } = session;
  if (!view || !currentMode().isHome) return;
  const last = shown;
  const isSeen = last && (last.moves !== view.moves || view.won);
  if (last && !isSeen && !last.scope.hasEnded) return;
  if (isSeen) changeSettings({ tipsSeen: [...settings.tipsSeen, last.name] });
  const [name] =
    TIPS.find(([tip, isDue]) => !settings.tipsSeen.includes(tip) && isDue(view, commands.hasSqueezedColumn())) ?? [];
  shown = name && !view.won ? { name, moves: view.moves, scope: new Scope(currentMode()) } : undefined;
  if (shown) pinMessage(shown.scope, "tip", `tip.${name}`);
  last?.scope.end();
}

on("wired", showDueTip);
on("view", () => afterFrame().then(showDueTip));
