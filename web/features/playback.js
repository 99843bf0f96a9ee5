// Moves played for the player, one at a time, with pause, step and speed. Any move of their own takes over.

import { on } from "../session/events.js";
import { borrower } from "../session/loan.js";
import { ask, session } from "../session/session.js";
import { paced } from "../settings.js";
import { t } from "../texts/texts.js";
import { isPanelOpen, onPanelOpening } from "../ui/dialog.js";
import { dismissMessage, pinMessage, showMessage } from "../ui/notice.js";

/** @import { Line } from "./commands.js" */

const SPEEDS = [
  { name: "1×", ms: 900 },
  { name: "2×", ms: 450 },
  { name: "4×", ms: 225 },
  { name: "½×", ms: 1800 },
];
const ROUTINE_MS = 140;

/** The line that is being played. @type {{ stop(): void, pause(): void, next(): ReturnType<Line["next"]> } | undefined} */
let playing;

/** @type {import("./commands.js").Feature} */
export default ({ point }) => {
  const stopPlayback = () => playing?.stop();
  on("player", stopPlayback);
  on("lent", () => playing?.pause());
  onPanelOpening(() => playing?.pause());
  addEventListener("keydown", ({ key }) => key === "Escape" && !isPanelOpen() && !borrower() && stopPlayback(), true);

  async function pointAtPlayback() {
    playing?.pause();
    // After any move that was under way.
    if (playing) await ask("position", {});
    const found = await playing?.next();
    if (!found || !playing) return false;
    point({ ...found.move });
    showMessage(found.text, [], session.position.signal);
    return true;
  }

  return { playBack, stopPlayback, pointAtPlayback };
};

/** @param {Line} line */
async function playBack({ key, next, text, isRoutine, onPlayed }) {
  let [isOver, isPaused, speed, stepsAsked] = [false, false, 0, 0];
  /** @type {ReturnType<Line["next"]>} */
  let coming;
  let wake = () => {};

  function end() {
    if (isOver) return;
    [isOver, playing] = [true, undefined];
    pinMessage("playback", null);
    wake();
  }

  /** @param {number} ms  Cut short by any control. */
  const rest = (ms) =>
    new Promise((resolve) => {
      wake = () => resolve(null);
      setTimeout(resolve, ms);
    });

  /** @type {(pause: boolean, moreSteps: number, faster: number) => () => void} */
  const change = (pause, moreSteps, faster) => () => {
    [isPaused, stepsAsked, speed] = [pause, stepsAsked + moreSteps, (speed + faster) % SPEEDS.length];
    wake();
    show();
  };

  function show() {
    const times = SPEEDS[speed].name;
    const controls = [
      { name: "pause", text: isPaused ? "playback.play" : "playback.pause", run: change(!isPaused, 0, 0) },
      { name: "step", text: "playback.step", run: change(true, 1, 0) },
      { name: "speed", text: () => times, label: () => t("playback.speed", { times }), run: change(isPaused, 0, 1) },
      { name: "stop", text: "playback.stop", run: end },
    ];
    pinMessage("playback", text, isRoutine ? [] : controls);
  }

  playing?.stop();
  playing = { stop: end, pause: isRoutine ? end : change(true, 0, 0), next: () => coming };
  dismissMessage();
  show();
  for (let restMs = 0; !isOver && !session.view?.won; restMs = isRoutine ? paced(ROUTINE_MS) : SPEEDS[speed].ms) {
    // Another game or another tab can change the table too, and then these moves no longer belong on it.
    const { signal } = session.position;
    signal.addEventListener("abort", end);
    coming = next();
    const [found] = await Promise.all([coming, stepsAsked || rest(restMs)]);
    while (!isOver && !stepsAsked && (isPaused || !session.isVisible)) await rest(SPEEDS[0].ms);
    signal.removeEventListener("abort", end);
    if (!found || isOver) break;
    [stepsAsked, text] = [Math.max(0, stepsAsked - 1), found.text];
    show();
    const { answer } = await ask("play", { intent: found.move, key, helped: !isRoutine });
    if (!answer) break;
    key = answer;
    onPlayed?.(key);
  }
  end();
}
