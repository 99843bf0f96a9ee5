// Moves played for the player, one at a time, with pause, step and speed. Any move of their own takes over.

import { act, session, settled } from "../session/session.js";
import { t } from "../texts/texts.js";
import { dismiss, stand } from "../ui/notice.js";

/** @typedef {import("../types.js").Intent} Intent */
/** @typedef {{ move: Intent, text: string }} Next */

const SPEEDS = [
  { name: "1×", ms: 900 },
  { name: "2×", ms: 450 },
  { name: "4×", ms: 225 },
  { name: "½×", ms: 1800 },
];

/** @type {Playback | undefined} */
let current;

export function stopPlayback() {
  current?.stop();
}

/**
 * @param {() => Promise<Next | undefined> | Next | undefined} next  The next move and what to say of it; none ends it.
 * @param {string} text  What to say until the first move.
 * @param {number} [fixedMs]  A pace to run at, with no controls.
 */
export function playBack(next, text, fixedMs) {
  stopPlayback();
  dismiss();
  current = new Playback(text, fixedMs);
  return current.run(next);
}

/**
 * Play a line that is known in full.
 * @param {Intent[]} line
 * @param {(done: number) => string} describe
 * @param {number} [fixedMs]
 */
export function playLine(line, describe, fixedMs) {
  const rest = line.map((move, index) => ({ move, text: describe(index + 1) }));
  return playBack(() => rest.shift(), describe(0), fixedMs);
}

class Playback {
  #text;
  #fixedMs;
  #isPaused = false;
  #speed = 0;
  /** Single steps asked for and not yet taken. */
  #steps = 0;
  #wake = () => {};

  /**
   * @param {string} text
   * @param {number | undefined} fixedMs
   */
  constructor(text, fixedMs) {
    this.#text = text;
    this.#fixedMs = fixedMs;
  }

  stop = () => {
    if (current !== this) return;
    current = undefined;
    stand("playback", null);
    this.#wake();
  };

  /** @param {Parameters<typeof playBack>[0]} next */
  async run(next) {
    this.#show();
    let restMs = 0;
    while (current === this && !(await settled())?.view.won) {
      // Another game or another tab can change the table too, and then these moves no longer belong on it.
      const { signal } = session;
      signal.addEventListener("abort", this.stop);
      const [found] = await Promise.all([next(), this.#steps || this.#rest(restMs)]);
      while (current === this && !this.#steps && (this.#isPaused || document.hidden)) await this.#rest(SPEEDS[0].ms);
      signal.removeEventListener("abort", this.stop);
      if (!found || current !== this) break;
      this.#steps = Math.max(0, this.#steps - 1);
      this.#text = found.text;
      this.#show();
      const id = session.table?.game.id;
      await act(found.move);
      if ((await settled())?.game.id !== id) break;
      restMs = this.#fixedMs ?? SPEEDS[this.#speed].ms;
    }
    this.stop();
  }

  /** @param {number} ms  Cut short by any control. */
  #rest(ms) {
    return new Promise((resolve) => {
      this.#wake = () => resolve(null);
      setTimeout(resolve, ms);
    });
  }

  #show() {
    stand("playback", () => ({ text: this.#text, offers: this.#fixedMs ? [] : this.#controls() }));
  }

  #controls() {
    const times = SPEEDS[this.#speed].name;
    const pause = t(this.#isPaused ? "playback.play" : "playback.pause");
    return [
      { name: "pause", text: pause, run: () => this.#change(!this.#isPaused, 0, 0) },
      { name: "step", text: t("playback.step"), run: () => this.#change(true, 1, 0) },
      {
        name: "speed",
        text: times,
        label: t("playback.speed", { times }),
        run: () => this.#change(this.#isPaused, 0, 1),
      },
      { name: "stop", text: t("playback.stop"), run: this.stop },
    ];
  }

  /**
   * @param {boolean} isPaused
   * @param {number} moreSteps
   * @param {number} faster
   */
  #change(isPaused, moreSteps, faster) {
    this.#isPaused = isPaused;
    this.#steps += moreSteps;
    this.#speed = (this.#speed + faster) % SPEEDS.length;
    this.#wake();
    this.#show();
  }
}
