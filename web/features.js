// The features' wiring, loaded after the first cards. The everyday ones come with it, and the rest when they are used.

import "./features/back-button.js";
import chance from "./features/chance.js";
import ending from "./features/ending/ending.js";
import files from "./features/files.js";
import goBack from "./features/go-back.js";
import hint from "./features/hint.js";
import keeping from "./features/keeping.js";
import menu from "./features/menu.js";
import newGame from "./features/new-game/new-game.js";
import { askPermit } from "./features/permit.js";
import playback from "./features/playback.js";
import settings from "./features/settings.js";
import targets from "./features/targets.js";
import tips from "./features/tips.js";
import welcome from "./features/welcome.js";
import { emit } from "./session/events.js";
import { currentMode, onPosition } from "./session/mode.js";
import { isEngineReady, isSettled, session, showNotReady } from "./session/session.js";
import en from "./texts/panels.en.js";
import nb from "./texts/panels.nb.js";
import { addTexts } from "./texts/texts.js";
import { isPanelOpen } from "./ui/dialog.js";

/** @import { Commands, Feature } from "./features/commands.js" */

const EVERYDAY = [
  chance,
  ending,
  files,
  goBack,
  hint,
  keeping,
  menu,
  newGame,
  playback,
  settings,
  targets,
  welcome,
  tips,
];
/** @type {[load: () => Promise<{ default: Feature }>, commands: (keyof Commands)[]][]} */
const WHEN_USED = [
  [() => import("./features/daily/daily.js"), ["daily", "dailyOf", "parOf"]],
  [() => import("./features/elsewhere/elsewhere.js"), ["paste", "copy", "askCard"]],
  [() => import("./features/help/help.js"), ["help", "keys", "keeping"]],
  [() => import("./features/practice/lessons.js"), ["lessons", "firstLesson", "resumeLesson"]],
  [() => import("./features/practice/puzzles.js"), ["puzzles", "resumePuzzle"]],
  [() => import("./features/review/review.js"), ["review"]],
  [() => import("./features/solver.js"), ["canWin", "rescue", "showSolution"]],
  [() => import("./features/statistics.js"), ["statistics"]],
  [() => import("./features/timeline/timeline.js"), ["timeline", "showPlan", "stepThrough"]],
];
/** These have nothing to show without Python, so until it answers they are dropped. @type {(keyof Commands)[]} */
const NEED_PYTHON = [
  "hint",
  "watchCoach",
  "canWin",
  "rescue",
  "showSolution",
  "review",
  "timeline",
  "startRandom",
  "firstLesson",
  "copy",
];

/**
 * @param {Pick<Commands, "point" | "whenStill" | "hasSqueezedColumn">} table
 * @param {<T>(part: Promise<T>) => Promise<T | undefined>} waitFor  Gives nothing if the player was told why not.
 */
export function wire({ point, whenStill, hasSqueezedColumn }, waitFor) {
  /** @type {Record<string, any>} */
  const all = { point, whenStill, hasSqueezedColumn, isPanelOpen, askPermit };
  const commands = /** @type {Commands} */ (all);
  addTexts({ en, nb });
  for (const feature of EVERYDAY) Object.assign(all, feature(commands));
  for (const [load, names] of WHEN_USED) {
    /** @type {Promise<Record<string, any> | undefined> | undefined} */
    let loaded;
    for (const name of names) {
      all[name] = async (/** @type {unknown[]} */ ...values) => {
        loaded ??= load().then((feature) => feature.default(commands));
        const feature = await currentMode().whileOpen(waitFor(loaded));
        return feature?.[name](...values);
      };
    }
  }
  for (const name of NEED_PYTHON) {
    const run = all[name];
    all[name] = (/** @type {unknown[]} */ ...values) => (isEngineReady() ? run(...values) : showNotReady());
  }
  onPosition((_, { view }) => view.asks && commands.askCard());
  if (session.state && isSettled()) emit("settled", session.state);
  return commands;
}
