// The playback mode: moves made for the player, one at a time, with pause, step and speed. Their own move takes over.

import { currentMode, enterMode, gameAt, giveUpMode, returnToGame } from "../session/mode.js";
import { session } from "../session/session.js";
import { paced } from "../settings.js";
import { t } from "../texts/texts.js";
import { pinMessage, showMessage } from "../ui/notice.js";
import { commands } from "./commands.js";

/** @import { Deal, Drop, Intent, Permit } from "../generated/messages.js" */
/** @import { Scope } from "../session/scope.js" */
/** @import { Words } from "../texts/texts.js" */
/** @typedef {{ move: Drop | Deal, text: Words } | null | undefined} NextMove */

const SPEEDS = [
  { name: "1×", ms: 900 },
  { name: "2×", ms: 450 },
  { name: "4×", ms: 225 },
  { name: "½×", ms: 1800 },
];
const FINISH_MS = 140;

/**
 * @param {object} playback
 * @param {Permit} playback.permit
 * @param {Words} playback.text  What to say until the first move.
 * @param {(scope: Scope, permit: Permit) => Promise<NextMove> | NextMove} playback.next  For the permit's position.
 * @param {(key: string) => unknown} [playback.onPlayed]  Gets the key of each position that a move has led to.
 * @param {() => unknown} [playback.onNoMove]  Called, back at the game, if `next` gives nothing.
 * @returns {Promise<void>}
 */
export async function playBack({ permit, text, next, onPlayed, onNoMove }) {
  if (gameAt(permit.key).hasEnded) return;
  /** The routine finish runs at its own pace, with no controls. */
  const isFinish = permit.kind === "finish";
  let isPaused = false;
  let speed = 0;
  let stepsAsked = 0;
  let isMoving = false;
  let wake = () => {};

  /** @type {(change: { pause?: boolean, step?: number, faster?: number }) => void} */
  function control({ pause = isPaused, step = 0, faster = 0 }) {
    isPaused = pause;
    stepsAsked += step;
    speed = (speed + faster) % SPEEDS.length;
    wake();
    showControls();
  }

  function showControls() {
    const times = SPEEDS[speed].name;
    const faster = () => control({ faster: 1 });
    const controls = [
      { name: "pause", text: isPaused ? "playback.play" : "playback.pause", run: () => control({ pause: !isPaused }) },
      { name: "step", text: "playback.step", run: () => control({ pause: true, step: 1 }) },
      { name: "speed", text: () => times, label: () => t("playback.speed", { times }), run: faster },
      { name: "stop", text: "playback.stop", run: returnToGame },
    ];
    pinMessage(mode, "mode", text, isFinish ? [] : controls);
  }

  /** @param {number} ms  Cut short by any control. */
  const rest = (ms) =>
    new Promise((resolve) => {
      wake = () => resolve(null);
      mode.position.after(ms, wake);
    });

  const pause = () => (isFinish ? returnToGame() : control({ pause: true }));

  async function hint() {
    pause();
    await mode.ask("position", {}); // After any move that was under way.
    const found = await coming;
    if (!found || mode.hasEnded) return;
    commands.point({ ...found.move });
    showMessage(mode.position, found.text);
  }

  /** @param {Intent} intent */
  function takeOver(intent) {
    returnToGame();
    currentMode().handlers.act(intent);
  }

  const mode = enterMode("playback", { act: takeOver, hint });
  mode.on("panel", pause);
  // Another tab or a backup can change the game too, and then these moves no longer belong to it.
  mode.on("gameView", () => isMoving || returnToGame());
  if (isFinish) mode.keepBusy();
  showControls();
  let coming = next(mode, permit);
  let found = await coming;
  while (found) {
    while (!stepsAsked && (isPaused || !session.isVisible)) await rest(SPEEDS[0].ms);
    stepsAsked = Math.max(0, stepsAsked - 1);
    text = found.text;
    showControls();
    isMoving = true;
    permit = await mode.ask("play_for_player", { permit, intent: found.move }, giveUpMode);
    isMoving = false;
    onPlayed?.(permit.key);
    if (session.view?.won || session.view?.asks) return returnToGame();
    coming = next(mode, permit);
    const restMs = isFinish ? paced(FINISH_MS) : SPEEDS[speed].ms;
    [found] = await Promise.all([coming, stepsAsked || rest(restMs)]);
  }
  returnToGame();
  onNoMove?.();
}
