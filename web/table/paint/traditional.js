// The traditional face: indices in the corners, as many pips as the rank says, and whole court figures.

import RANKS from "../../generated/ranks.js";
import { drawSuit } from "./suits.js";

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
/** A rank's strokes span this height, in their own units, and are drawn this thick. */
const RANK_HEIGHT = 920;
const RANK_STROKE = 155;
const FRAME = "#27477f";

/** How far from the card's side the middle of a corner's index lies. @param {CardSize} size */
const cornerMiddle = ({ width, strip }) => width * 0.04 + strip * 0.3;

/**
 * The rank in one top corner and the suit in the other, so that the strip alone tells both.
 * @type {(pen: CanvasRenderingContext2D, face: string, size: CardSize, strip: number) => void}
 */
export function drawCorners(pen, [rank, suit], size, strip) {
  const x = cornerMiddle(size);
  drawRank(pen, rank, x, strip, size.strip);
  drawSuit(pen, suit, size.width - x - 1, strip * 0.52, strip * (strip < size.strip ? 0.74 : 0.62));
}

/**
 * In a strip that is lower than the `usual` one, the rank keeps most of its width.
 * @type {(pen: CanvasRenderingContext2D, rank: string, x: number, strip: number, usual: number) => void}
 */
function drawRank(pen, rank, x, strip, usual) {
  const scaleFor = (/** @type {number} */ height) => (height * 0.72) / (RANK_HEIGHT + RANK_STROKE);
  const across = scaleFor(Math.min(usual, strip * 1.35)) * (rank === "T" ? 1.22 : 1.08);
  pen.save();
  pen.transform(across, 0, 0, scaleFor(strip), rank === "T" ? x + usual * 0.06 : x, strip * 0.52);
  Object.assign(pen, { lineWidth: RANK_STROKE, lineCap: "square", miterLimit: 1.5 });
  pen.stroke(new Path2D(RANKS.traditional[rank]));
  pen.restore();
}

/**
 * All but the top corners.
 * @type {(pen: CanvasRenderingContext2D, face: string, size: CardSize, portrait?: CanvasImageSource) => void}
 */
export function drawTraditional(pen, face, size, portrait) {
  const [rank, suit] = face;
  const { width, height, strip } = size;
  const x = cornerMiddle(size);
  if (rank in PIPS) drawPips(pen, face, size);
  else if (rank === "A") drawAce(pen, suit, size);
  else drawCourt(pen, suit, size, portrait);
  drawSuit(pen, suit, x, strip * 1.42, strip * 0.42);
  pen.save();
  pen.transform(-1, 0, 0, -1, width, height);
  drawRank(pen, rank, x, strip, strip);
  drawSuit(pen, suit, x, strip * 1.42, strip * 0.42);
  pen.restore();
}

/** @type {(pen: CanvasRenderingContext2D, face: string, size: CardSize) => void} */
function drawPips(pen, [rank, suit], { width, height }) {
  const [pairs, singles] = PIPS[rank];
  const pip = width * (rank > "6" ? 0.185 : 0.215);
  const top = height * 0.225;
  /** @type {(across: number, down: number) => void} */
  const draw = (across, down) =>
    drawSuit(pen, suit, width * across, top + (height - 2 * top) * down, down > 0.5 ? -pip : pip);
  for (const down of pairs) for (const across of [0.33, 0.67]) draw(across, down);
  for (const down of singles) draw(0.5, down);
}

/** By custom the ace of spades is the largest, and ornamented. @type {(pen: CanvasRenderingContext2D, suit: string, size: CardSize) => void} */
function drawAce(pen, suit, { width, height }) {
  const rings = suit === "S" ? [0.6, 0.44, 0.39, 0.2, 0.16] : [0.42];
  for (const [ring, share] of rings.entries()) {
    pen.save();
    if (ring % 2) pen.fillStyle = "#fffefa";
    drawSuit(pen, suit, width / 2, height / 2 - (0.6 - share) * width * 0.06, width * share);
    pen.restore();
  }
}

/** @type {(pen: CanvasRenderingContext2D, suit: string, size: CardSize, portrait?: CanvasImageSource) => void} */
function drawCourt(pen, suit, size, portrait) {
  const { width, height, strip } = size;
  const left = cornerMiddle(size) + strip * 0.36;
  const top = height * 0.13;
  const frame = /** @type {const} */ ([left, top, width - 2 * left, height - 2 * top]);
  if (portrait) pen.drawImage(portrait, ...frame);
  const pip = frame[2] * 0.22;
  drawSuit(pen, suit, left + pip * 0.62, top + pip * 0.75, pip);
  drawSuit(pen, suit, width - left - pip * 0.62, height - top - pip * 0.75, -pip);
  pen.save();
  pen.strokeStyle = FRAME;
  pen.lineWidth = Math.max(0.6, width / 110);
  pen.strokeRect(...frame);
  pen.restore();
}
