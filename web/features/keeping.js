// Keeping the game and the games on this device: offline play, updates, and storage that the browser will not clear.

import { isServedFromStore, keepOffline } from "../offline.js";
import { on } from "../session/events.js";
import { engine, saved } from "../session/session.js";
import { changeSettings, settings } from "../settings.js";
import { sayWhenQuiet } from "../ui/notice.js";

const GAMES_WORTH_A_WARNING = 3;

/** @type {import("./commands.js").Feature} */
export default (commands) => {
  /** @type {Promise<boolean | undefined> | undefined} */
  let isPersistent;
  let hasWarned = false;

  // Any sooner, it would compete with the engine for the line.
  engine.ask({ op: "ping" }).then(goOffline);
  on("settled", async ({ view, played }) => {
    // Some browsers ask the player, so this waits until there is a game worth keeping.
    if (view.moves) isPersistent ??= navigator.storage?.persist?.().catch(() => false) ?? Promise.resolve(false);
    if (!isPersistent || played < GAMES_WORTH_A_WARNING || (await isPersistent)) return;
    if (hasWarned || settings.tipsSeen.includes("keeping")) return;
    hasWarned = true;
    const seen = () => changeSettings({ tipsSeen: [...settings.tipsSeen, "keeping"] });
    sayWhenQuiet("keeping.warning", [{ name: "keep", text: "keeping.how", run: commands.keeping }], seen);
  });
  return undefined;
};

function goOffline() {
  const isFirstVisit = !isServedFromStore();
  keepOffline({
    onReady() {
      document.body.dataset.offline = "ready";
      if (isFirstVisit) sayWhenQuiet("offline.ready");
    },
    onUpdate(apply) {
      const update = { name: "update", text: "offer.update", action: "update", run: () => saved().then(apply) };
      sayWhenQuiet("offline.update", [update]);
    },
  });
}
