// The print on a card's face. Most cards are mostly covered, so the top strip carries all that a player needs.

import RANKS from "../../generated/ranks.js";
import { drawCourt } from "./courts.js";
import { drawSuit, suitColour } from "./suits.js";

/** @import { Box } from "../geometry.js" */
/** @import { CardSize } from "../layout.js" */

/** For each rank, the heights (0 to 1) of its pairs of pips, and of the single pips between them. */
const PIPS = /** @type {Record<string, [number[], number[]]>} */ ({
  2: [[], [0, 1]],
  3: [[], [0, 0.5, 1]],
  4: [[0, 1], []],
  5: [[0, 1], [0.5]],
  6: [[0, 0.5, 1], []],
  7: [[0, 0.5, 1], [0.25]],
  8: [
    [0, 0.5, 1],
    [0.25, 0.75],
  ],
  9: [[0, 1 / 3, 2 / 3, 1], [0.5]],
  T: [
    [0, 1 / 3, 2 / 3, 1],
    [1 / 6, 5 / 6],
  ],
});

/** The letters' height, and the room above them, as shares of the strip. */
const LETTER = 0.75;
const HEADROOM = 0.14;
/** So much of the strip must show, or the index is cut. */
export const INDEX_DEPTH = HEADROOM + LETTER;

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} face
 * @param {CardSize} size
 * @param {{ fourColour: boolean, indexOnly?: number | undefined, portrait?: CanvasImageSource | undefined }} style
 */
export function drawFace(pen, face, size, { fourColour, indexOnly, portrait }) {
  const [rank, suit] = face;
  const { width, height, strip, large } = size;
  const margin = width * 0.075;
  const top = strip * 1.06;
  const body = { x: margin, y: top, width: width - 2 * margin, height: height - top - margin };
  const room = Math.min(body.width, body.height);
  pen.fillStyle = suitColour(suit, fourColour);
  drawIndex(pen, face, size, strip * (indexOnly ?? 1));
  if (indexOnly) return;
  const hasPips = large && rank in PIPS && strip < 0.45 * width && body.height > 0.8 * body.width;
  if (portrait) drawCourt(pen, body, portrait);
  else if (hasPips) drawPips(pen, face, { ...body, y: top + margin, height: body.height - margin });
  else drawSuit(pen, suit, width / 2, body.y + body.height * 0.5, room * (large ? 0.76 : 0.9));
}

/** @type {(pen: CanvasRenderingContext2D, face: string, size: CardSize, strip: number) => void} */
function drawIndex(pen, [rank, suit], { width }, strip) {
  const letter = strip * LETTER;
  const sign = Math.min(letter * 0.94, width * 0.38);
  const margin = Math.max(2, width * 0.06);
  const room = Math.min(letter * 1.4, width - sign - 2 * margin);
  const top = strip * HEADROOM;
  const [outline, breadth] = RANKS[rank];
  // The letters are narrow for a phone's sake, and take the width that a larger card can spare.
  const across = Math.min((letter / 100) * Math.max(1, Math.min(1.22, room / letter)), room / breadth);
  pen.save();
  pen.transform(across, 0, 0, letter / 100, margin + (room - breadth * across) / 2 - 0.5, top + letter);
  pen.fill(new Path2D(outline));
  pen.restore();
  drawSuit(pen, suit, margin + room + sign / 2, top + letter / 2, sign);
}

/** @type {(pen: CanvasRenderingContext2D, face: string, box: Box) => void} */
function drawPips(pen, [rank, suit], { x, y, width, height }) {
  const [pairs, singles] = PIPS[rank];
  const pip = Math.min(height * (pairs.length > 3 ? 0.21 : 0.27), width * 0.28);
  /** @type {(across: number, down: number) => void} */
  const draw = (across, down) =>
    drawSuit(pen, suit, x + width * across, y + pip * 0.6 + (height - pip * 1.3) * down, down > 0.5 ? -pip : pip);
  for (const down of pairs) for (const across of [0.2, 0.8]) draw(across, down);
  for (const down of singles) draw(0.5, down);
}
