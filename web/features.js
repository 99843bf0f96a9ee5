// The features' wiring, loaded after the first cards. The everyday ones come with it, and the rest when they are used.

import chance from "./features/chance.js";
import ending from "./features/ending/ending.js";
import files from "./features/files.js";
import goBack from "./features/go-back.js";
import hint from "./features/hint.js";
import keeping from "./features/keeping.js";
import menu from "./features/menu.js";
import newGame from "./features/new-game/new-game.js";
import playback from "./features/playback.js";
import settings from "./features/settings.js";
import targets from "./features/targets.js";
import tips from "./features/tips.js";
import welcome from "./features/welcome.js";
import { emit, on } from "./session/events.js";
import { borrower } from "./session/loan.js";
import { isEngineReady, session, showNotReady } from "./session/session.js";
import { settings as chosen } from "./settings.js";
import en from "./texts/panels.en.js";
import nb from "./texts/panels.nb.js";
import { addTexts } from "./texts/texts.js";
import { isPanelOpen } from "./ui/dialog.js";
import { showMessage } from "./ui/notice.js";

/** @import { Commands, Feature } from "./features/commands.js" */

/** @type {[load: () => Promise<{ default: Feature }>, offers: (keyof Commands)[]][]} */
const WHEN_USED = [
  [() => import("./features/daily/daily.js"), ["daily", "dailyOf", "parOf"]],
  [() => import("./features/elsewhere/elsewhere.js"), ["paste", "copy", "askCard"]],
  [() => import("./features/help/help.js"), ["help", "keys", "keeping"]],
  [() => import("./features/practice/lessons.js"), ["lessons", "firstLesson"]],
  [() => import("./features/practice/puzzles.js"), ["puzzles"]],
  [() => import("./features/review/review.js"), ["review"]],
  [() => import("./features/solver.js"), ["canWin", "rescue", "showSolution", "mayHelp", "lastWinnable"]],
  [() => import("./features/statistics.js"), ["statistics"]],
  [() => import("./features/timeline/timeline.js"), ["timeline", "showPlan", "stepThrough"]],
];
/** Strict mode has none of these. @type {(keyof Commands)[]} */
const AIDS = ["hint", "watchCoach", "canWin", "rescue", "showSolution"];
/** These have nothing to show without Python, so until it answers they are dropped. @type {(keyof Commands)[]} */
const NEED_PYTHON = [...AIDS, "review", "timeline", "startRandom", "firstLesson", "copy"];

/**
 * @param {Pick<Commands, "point" | "whenStill" | "hasSqueezedColumn"> & { isHolding(): boolean }} table
 * @param {<T>(part: Promise<T>) => Promise<T | undefined>} waitFor  Gives nothing if the player was told why not.
 */
export function wire({ point, whenStill, hasSqueezedColumn, isHolding }, waitFor) {
  const isAllowed = (/** @type {keyof Commands} */ name) => !(chosen.strict && AIDS.includes(name));
  /** @type {Record<string, any>} */
  const all = { point, whenStill, hasSqueezedColumn, isPanelOpen, isAllowed };
  const commands = /** @type {Commands} */ (all);
  addTexts({ en, nb });
  for (const feature of [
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
  ]) {
    Object.assign(all, feature(commands));
  }
  for (const [load, offers] of WHEN_USED) {
    /** @type {Promise<Record<string, any> | undefined> | undefined} */
    let loaded;
    for (const name of offers) {
      all[name] = (/** @type {unknown[]} */ ...values) => {
        loaded ??= load().then((feature) => feature.default(commands));
        return waitFor(loaded).then((feature) => feature?.[name](...values));
      };
    }
  }
  for (const name of NEED_PYTHON) {
    const run = all[name];
    all[name] = (/** @type {unknown[]} */ ...values) =>
      !isAllowed(name) ? showMessage("strict.refused") : isEngineReady() ? run(...values) : showNotReady();
  }
  /** @param {KeyboardEvent} event */
  function leaveLoan(event) {
    if (event.key !== "Escape" || !borrower() || isPanelOpen() || isHolding()) return;
    event.preventDefault(); // Or the same press would close the panel that leaving opens.
    borrower()?.leave();
  }
  addEventListener("keydown", leaveLoan, true);
  on("settled", ({ view }) => view.asks && commands.askCard());
  if (session.state && !session.view?.predicted) emit("settled", session.state);
  return commands;
}
