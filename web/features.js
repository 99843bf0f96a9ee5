// The features' wiring, loaded after the first cards. The everyday ones come with it, and the rest when they are used.

import "./features/back-button.js";
import "./features/chance.js";
import "./features/go-back.js";
import "./features/tips.js";
import "./features/welcome.js";
import { commands } from "./features/commands.js";
import * as ending from "./features/ending/ending.js";
import * as files from "./features/files.js";
import * as hint from "./features/hint.js";
import * as judging from "./features/judging.js";
import * as keeping from "./features/keeping.js";
import * as menu from "./features/menu.js";
import * as newGame from "./features/new-game/new-game.js";
import * as permit from "./features/permit.js";
import * as playback from "./features/playback.js";
import * as settings from "./features/settings.js";
import * as sharing from "./features/sharing.js";
import * as targets from "./features/targets.js";
import { emit } from "./session/events.js";
import { wasEditing } from "./session/first-view.js";
import { currentMode, onPosition } from "./session/mode.js";
import { isEngineReady, isSettled, session, showNotReady } from "./session/session.js";
import en from "./texts/panels.en.js";
import nb from "./texts/panels.nb.js";
import { addTexts } from "./texts/texts.js";
import { isPanelOpen } from "./ui/dialog.js";

/** @type {(keyof typeof commands)[]} */
const ELSEWHERE = ["enter", "resumeEditor", "paste", "previewFile", "follow", "copy", "askCard"];
/** @type {[load: () => Promise<Record<string, any>>, commands: (keyof typeof commands)[]][]} */
const WHEN_USED = [
  [() => import("./features/analysis/analysis.js"), ["review", "showMistake", "showPlan", "stepThrough"]],
  [() => import("./features/daily/daily.js"), ["daily", "parOf"]],
  [() => import("./features/elsewhere/elsewhere.js"), ELSEWHERE],
  [() => import("./features/help/help.js"), ["help", "keys", "keeping"]],
  [() => import("./features/practice/practice.js"), ["practice", "practise", "firstLesson", "resumeExercise"]],
  [() => import("./features/solver.js"), ["canWin", "rescue", "showSolution"]],
  [() => import("./features/statistics/statistics.js"), ["statistics"]],
];
/** These have nothing to show without Python, so until it answers they are dropped. */
const NEED_PYTHON = "hint watchCoach canWin rescue showSolution review again firstLesson copy enter".split(" ");

/**
 * @param {object} table
 * @param {<T>(part: Promise<T>) => Promise<T | undefined>} waitFor  Gives nothing if the player was told why not.
 */
export function wire(table, waitFor) {
  const everyday = [ending, files, hint, judging, keeping, menu, newGame, permit, playback, settings, sharing, targets];
  /** @type {Record<string, any>} */
  const all = Object.assign(commands, table, { isPanelOpen }, ...everyday);
  for (const [load, names] of WHEN_USED) {
    for (const name of names) {
      all[name] = async (/** @type {unknown[]} */ ...values) => {
        const feature = await currentMode().whileOpen(waitFor(load()));
        return feature?.[name](...values);
      };
    }
  }
  for (const name of NEED_PYTHON) {
    const run = all[name];
    all[name] = (/** @type {unknown[]} */ ...values) => (isEngineReady() ? run(...values) : showNotReady());
  }
  addTexts({ en, nb });
  onPosition((_, { view }) => view.asks && commands.askCard());
  // Like an exercise, the editor has an entry in the history. A link in the address goes first.
  if (history.state && !location.hash && wasEditing()) commands.resumeEditor();
  emit("wired", null);
  if (session.state && isSettled()) emit("settled", session.state);
  return commands;
}
