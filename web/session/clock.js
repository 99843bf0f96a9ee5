// The game's clock.

import { emit } from "./events.js";

let banked = 0;
/** @type {number | null} */
let since = null;
let timer = 0;
let lastTick = 0;

const elapsed = () => banked + (since === null ? 0 : performance.now() - since);

export const clockSeconds = () => Math.floor(elapsed() / 1000);

/** @type {(isRunning: boolean, seconds?: number) => void} */
export function setClock(isRunning, seconds) {
  banked = seconds === undefined ? elapsed() : seconds * 1000;
  since = isRunning ? performance.now() : null;
  tick();
}

function tick() {
  clearTimeout(timer);
  const seconds = clockSeconds();
  if (seconds !== lastTick) emit("tick", seconds);
  lastTick = seconds;
  if (since !== null) timer = setTimeout(tick, 1000 - (elapsed() % 1000));
}
