// All that the page does beyond moving cards, by name. It is loaded once the engine is up, or when asked for.

import { openDaily } from "./features/daily.js";
import { watchEndings } from "./features/ending/ending.js";
import { exportBackup, exportGame, importFile, share } from "./features/files.js";
import { openHelp, openKeys } from "./features/help/help.js";
import { createHints } from "./features/hint.js";
import { openMenu } from "./features/menu.js";
import { openNewGame } from "./features/new-game/panel.js";
import { watchWinnable } from "./features/new-game/winnable.js";
import { stopPlayback } from "./features/playback.js";
import { openSettings } from "./features/settings.js";
import { askCanWin, rescue, showSolution } from "./features/solver.js";
import { openStatistics } from "./features/statistics.js";
import { watchTips } from "./features/tips.js";
import { isServedFromStore, keepOffline } from "./offline.js";
import { on } from "./session/events.js";
import { openLink, restart } from "./session/games.js";
import { session, settled } from "./session/session.js";
import { t } from "./texts/texts.js";
import { find } from "./ui/dom.js";
import { sayWhenQuiet } from "./ui/notice.js";

/** @typedef {ReturnType<typeof createCommands>} Commands */

/** @param {ReturnType<typeof import("./table/table.js").createTable>} table */
export function createCommands(table) {
  const hints = createHints(table);
  const picker = /** @type {HTMLInputElement} */ (find("input[data-action=import]"));
  const inMenu = {
    restart,
    daily: openDaily,
    watchCoach: hints.watchCoach,
    canWin: askCanWin,
    rescue,
    showSolution,
    statistics: openStatistics,
    help: openHelp,
    settings: openSettings,
    keys: openKeys,
    share,
    exportGame,
    backup: exportBackup,
    chooseFile: () => picker.click(),
  };

  watchEndings();
  watchTips();
  // These two would compete with the engine for the line.
  session.ask({ op: "ping" }).then(() => {
    watchWinnable();
    goOffline();
  });
  on("player", stopPlayback);
  on("view", askToPersist);

  return {
    ...inMenu,
    new: openNewGame,
    menu: () => openMenu(inMenu),
    hint: hints.next,
    openLink,
    async importChosen() {
      const [file] = picker.files ?? [];
      if (file) await importFile(file);
      picker.value = ""; // Or the same file could not be chosen twice.
    },
  };
}

function goOffline() {
  const isFirstVisit = !isServedFromStore();
  keepOffline({
    onReady() {
      document.body.dataset.offline = "ready";
      if (isFirstVisit) sayWhenQuiet(t("offline.ready"));
    },
    onUpdate(apply) {
      const update = { text: t("offer.update"), action: "update", run: () => settled().then(apply) };
      sayWhenQuiet(t("offline.update"), [update]);
    },
  });
}

let hasAsked = false;

/**
 * Some browsers ask the player, so this waits until there is a game worth keeping.
 * @param {{ view: import("./types.js").View }} shown
 */
function askToPersist({ view }) {
  if (hasAsked || !view.moves) return;
  hasAsked = true;
  navigator.storage?.persist?.().catch(() => {});
}
