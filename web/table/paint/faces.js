// The print on a card's face. Most cards are mostly covered, so the top strip carries all that a player needs.

import RANKS from "../../generated/ranks.js";
import { drawPortrait } from "./courts.js";
import { drawSuit, suitColour } from "./suits.js";
import { drawCorners, drawTraditional } from "./traditional.js";

/** @import { CardSize } from "../layout.js" */

/** The letters' height, and the room above them, as shares of the strip. */
const LETTER = 0.75;
const HEADROOM = 0.14;
/** A round letter reaches this much below the others. */
const OVERSHOOT = 0.009;
/** So much of the strip must show, or the index is cut. */
export const INDEX_DEPTH = HEADROOM + LETTER + OVERSHOOT;

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} face
 * @param {CardSize} size
 * @param {{ fourColour: boolean, indexOnly?: number | undefined, portrait?: CanvasImageSource | undefined }} style
 *   With `indexOnly`, nothing is printed but the rank and the suit, in a strip of that height.
 */
export function drawFace(pen, face, size, { fourColour, indexOnly, portrait }) {
  pen.fillStyle = pen.strokeStyle = suitColour(face[1], fourColour);
  if (!size.isTraditional) drawLargeIndex(pen, face, size.width, indexOnly ?? size.strip);
  else drawCorners(pen, face, size, indexOnly ?? size.strip);
  if (indexOnly) return;
  if (size.isTraditional) drawTraditional(pen, face, size, portrait);
  else drawBelowIndex(pen, face, size, portrait);
}

/** @type {(pen: CanvasRenderingContext2D, face: string, width: number, strip: number) => void} */
function drawLargeIndex(pen, [rank, suit], width, strip) {
  const letter = strip * LETTER;
  const sign = Math.min(letter * 0.94, width * 0.38);
  const margin = width * 0.06;
  const room = Math.min(letter * 1.4, width - sign - 2 * margin);
  const top = strip * HEADROOM;
  const [outline, breadth] = RANKS.large[rank];
  // The letters are narrow for a phone's sake, and take the width that a larger card can spare.
  const across = Math.min((letter / 100) * Math.max(1, Math.min(1.22, room / letter)), room / breadth);
  pen.save();
  pen.transform(across, 0, 0, letter / 100, margin * 0.8 + (room - breadth * across) / 2, top + letter);
  pen.fill(new Path2D(outline));
  pen.restore();
  drawSuit(pen, suit, margin + room + sign / 2, top + letter / 2, sign);
}

/** A portrait, or one large sign of the suit. @type {typeof drawTraditional} */
function drawBelowIndex(pen, face, { width, height, strip }, portrait) {
  const margin = width * 0.075;
  const top = strip * 1.06;
  const body = { x: margin, y: top, width: width - 2 * margin, height: height - top - margin };
  const sign = Math.min(body.width * 0.8, body.height * 0.92);
  if (portrait) drawPortrait(pen, body, portrait);
  else drawSuit(pen, face[1], width / 2, body.y + body.height / 2, sign);
}
