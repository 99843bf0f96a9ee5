// Keeping the game and the games on this device: offline play, updates, and storage that the browser will not clear.

import { isServedFromStore, keepOffline } from "../offline.js";
import { next, on } from "../session/events.js";
import { saved } from "../session/session.js";
import { changeSettings, settings } from "../settings.js";
import { closeOffer, pinMessage, showMessageWhenQuiet } from "../ui/notice.js";

const GAMES_WORTH_A_WARNING = 3;

/** Takes up a release that is ready. @type {(() => unknown) | undefined} */
let update;

/** @type {import("./commands.js").Feature} */
export default (commands) => {
  /** @type {Promise<boolean | undefined> | undefined} */
  let isPersistent;
  const putAway = () => pinMessage("news", null);

  // Any sooner, it would compete with the engine for the line.
  next("settled").then(goOffline);
  on("view", ({ arrival }) => arrival && putAway());
  on("settled", async ({ view, played, stuck }) => {
    if (!view.moves) return;
    // Some browsers ask the player, so this waits until there is a game worth keeping.
    isPersistent ??= navigator.storage?.persist?.().catch(() => false);
    if (stuck || played < GAMES_WORTH_A_WARNING || (await isPersistent) || settings.tipsSeen.includes("keeping"))
      return;
    changeSettings({ tipsSeen: [...settings.tipsSeen, "keeping"] });
    pinMessage("news", "keeping.warning", [
      { name: "keep", text: "keeping.how", run: () => [putAway(), commands.keeping()] },
      closeOffer(putAway),
    ]);
  });
  return { hasUpdate: () => Boolean(update), update: () => update?.() };
};

function goOffline() {
  const isFirstVisit = !isServedFromStore();
  keepOffline({
    onReady() {
      document.body.dataset.offline = "ready";
      if (isFirstVisit) showMessageWhenQuiet("offline.ready");
    },
    onUpdate(apply) {
      update = () => saved().then(apply);
      showMessageWhenQuiet("offline.update", [{ name: "update", text: "offer.update", action: "update", run: update }]);
    },
  });
}
