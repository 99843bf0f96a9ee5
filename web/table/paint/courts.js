// The picture on a court card: the classic English figures. The smaller the card, the closer it shows the head.

import { clamp } from "../geometry.js";

const COURTS = [..."KQJ"].flatMap((rank) => [..."SHDC"].map((suit) => rank + suit));
const PORTRAIT_TALLNESS = 2000 / 1300;
/** How far across a portrait its head lies, as a share of the width. */
const HEAD = 0.56;
/** How far down its shoulders lie, likewise. A low box shows at least so much. */
const SHOULDERS = 0.55;
/** A box of this many pixels shows a portrait's whole width. None shows less than `CLOSEST` of it. */
const WHOLE_WIDTH = 76;
const CLOSEST = 0.64;
const FRAME = "#27477f";

/** @type {Map<string, HTMLImageElement>} */
const portraits = new Map();

/** No portrait is fetched until this is called, since that would hold up the start. */
export let allowPortraits = () => {};
const whenAllowed = new Promise((resolve) => {
  allowPortraits = () => resolve(null);
});

/**
 * A court card's portrait. If that has yet to arrive it is fetched, and `onArrival` is called when it is here.
 * @type {(face: string, onArrival: () => unknown) => HTMLImageElement | undefined}
 */
export function portraitOf(face, onArrival) {
  if (!COURTS.includes(face)) return undefined;
  const portrait = fetchPortrait(face);
  if (portrait.naturalWidth) return portrait;
  portrait.addEventListener("load", onArrival, { once: true });
  return undefined;
}

/** So that a court card that is turned later has its picture at once. */
export async function fetchPortraits() {
  const all = COURTS.map(fetchPortrait);
  await whenAllowed;
  await Promise.allSettled(all.map((portrait) => portrait.decode()));
}

/** @param {string} face */
function fetchPortrait(face) {
  const known = portraits.get(face);
  if (known) return known;
  const portrait = new Image();
  portrait.addEventListener("error", () => portraits.delete(face));
  whenAllowed.then(() => {
    portrait.src = `courts/${face}.svg`;
  });
  portraits.set(face, portrait);
  return portrait;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {import("../geometry.js").Box} box
 * @param {CanvasImageSource} portrait  Two-headed. A box that is too low for it shows the upper head.
 */
export function drawPortrait(pen, { x, y, width, height }, portrait) {
  const closeUp = width / clamp(CLOSEST, width / WHOLE_WIDTH, 1);
  const wholeWidth = clamp(width, height / SHOULDERS, closeUp);
  const cutOff = clamp(0, HEAD * wholeWidth - width / 2, wholeWidth - width);
  pen.save();
  pen.beginPath();
  pen.roundRect(x, y, width, height, width * 0.05);
  pen.strokeStyle = FRAME;
  pen.lineWidth = Math.max(1, width / 60);
  pen.clip();
  pen.drawImage(portrait, x - cutOff, y, wholeWidth, Math.max(height, wholeWidth * PORTRAIT_TALLNESS));
  pen.stroke();
  pen.restore();
}
