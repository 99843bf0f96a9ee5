// Keeping the game and the games on this device: offline play, updates, and storage that the browser will not clear.

import { isServedFromStore, keepOffline } from "../offline.js";
import { on } from "../session/events.js";
import { currentMode } from "../session/mode.js";
import { Scope } from "../session/scope.js";
import { saved } from "../session/session.js";
import { changeSettings, settings } from "../settings.js";
import { fetchPortraits } from "../table/paint/courts.js";
import { closeOffer, pinMessage, showMessageWhenQuiet } from "../ui/notice.js";
import { commands } from "./commands.js";

const GAMES_WORTH_A_WARNING = 3;
/** On a screen of fewer pixels than this, the warning waits for the next game. */
const ROOM_BESIDE_A_WIN = 700;

/** Reloads into a release that is ready. @type {(() => unknown) | undefined} */
let reload;
export const hasUpdate = () => Boolean(reload);
export const update = () => reload?.();

/** @type {Promise<boolean | undefined> | undefined} */
let isPersistent;

// Any sooner, these downloads would compete with the engine for the line.
on("settled", () => fetchPortraits().then(goOffline), { once: true });
on("settled", async ({ view, played, stuck }) => {
  if (!view.moves) return;
  // Some browsers ask the player, so this waits until there is a game worth keeping.
  isPersistent ??= navigator.storage?.persist?.().catch(() => false);
  const { position } = currentMode();
  const hasRoom = view.won ? innerHeight >= ROOM_BESIDE_A_WIN : !stuck && !view.finish.length;
  const isDue = hasRoom && played >= GAMES_WORTH_A_WARNING && currentMode().isHome;
  if (!isDue || (await isPersistent) || settings.tipsSeen.includes("keeping")) return;
  await position.whileOpen(commands.whenStill()); // A win's cards dance first.
  changeSettings({ tipsSeen: [...settings.tipsSeen, "keeping"] });
  const warning = new Scope(currentMode());
  warning.on("view", (shown) => (shown.arrival || shown.view.won !== view.won) && warning.end());
  const showHow = () => {
    warning.end();
    commands.keeping();
  };
  const how = { name: "keep", text: "keeping.how", run: showHow };
  pinMessage(warning, "news", "keeping.warning", [how, closeOffer(warning.end)]);
});

function goOffline() {
  const isFirstVisit = !isServedFromStore();
  keepOffline({
    keepsExercises: () => settings.keepsExercises,
    onReady() {
      document.body.dataset.offline = "ready";
      if (isFirstVisit) showMessageWhenQuiet("offline.ready");
    },
    onUpdate(apply) {
      reload = () => saved().then(apply);
      showMessageWhenQuiet("offline.update", [{ name: "update", text: "offer.update", action: "update", run: update }]);
    },
  });
}
