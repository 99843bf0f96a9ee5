// The print on a card's face. Most cards are mostly covered, so the top strip carries all that a player needs.

import RANKS from "../../generated/ranks.js";
import { centre } from "../geometry.js";
import { drawSuit, suitColour } from "./suits.js";

/** @import { Box } from "../geometry.js" */
/** @import { CardSize } from "../layout.js" */

const GILT = "#a87a1c";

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

/** A crown, a tiara and a silver coronet, each resting on the origin. @type {Record<string, Path2D>} */
const HEADGEAR = {
  K: new Path2D("M-31 0-39-32-18-18 0-38 18-18 39-32 31 0Z"),
  Q: new Path2D("M-26 0-40-22-22-14-19-31-7-17 0-37 7-17 19-31 22-14 40-22 26 0Q0-6-26 0Z"),
  J: new Path2D("M-24 0-29-21-12-12 0-27 12-12 29-21 24 0Z"),
};

/** @param {string} face */
export const isCourt = (face) => /^[JQK]/.test(face);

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
  const top = strip * (large ? 1.15 : 1.08);
  const body = { x: margin, y: top, width: width - 2 * margin, height: height - top - margin };
  const room = Math.min(body.width, body.height);
  pen.fillStyle = suitColour(suit, fourColour);
  drawIndex(pen, face, size, strip * (indexOnly ?? 1));
  if (indexOnly) return;
  if (portrait) drawPortrait(pen, body, portrait);
  else if (isCourt(face)) drawCrowned(pen, face, centre(body), room);
  else if (large && rank in PIPS) drawPips(pen, face, body);
  else drawSuit(pen, suit, width / 2, body.y + body.height * (large ? 0.44 : 0.5), room * (large ? 0.72 : 0.9));
}

/** @type {(pen: CanvasRenderingContext2D, face: string, size: CardSize, strip: number) => void} */
function drawIndex(pen, [rank, suit], { width, large }, strip) {
  const letter = strip * (large ? 0.66 : 0.73);
  const sign = Math.min(letter * 0.94, width * 0.39);
  const margin = Math.max(2, width * 0.065);
  const room = Math.min(letter * 1.2, width - sign - 2 * margin);
  const top = (strip - letter) * 0.56;
  const [outline, breadth] = RANKS[rank];
  const across = Math.min(letter / 100, room / breadth);
  pen.save();
  pen.transform(across, 0, 0, letter / 100, margin + (room - breadth * across) / 2 - 0.5, top + letter);
  pen.fill(new Path2D(outline));
  pen.restore();
  drawSuit(pen, suit, margin + room + sign / 2, top + letter / 2, sign);
}

/** @type {(pen: CanvasRenderingContext2D, box: Box, portrait: CanvasImageSource) => void} */
function drawPortrait(pen, { x, y, width, height }, portrait) {
  pen.save();
  pen.beginPath();
  pen.roundRect(x, y, width, height, width * 0.05);
  pen.fillStyle = "#fbf3dd";
  pen.fill();
  pen.strokeStyle = GILT;
  pen.lineWidth = width / 60;
  pen.stroke();
  pen.clip();
  pen.drawImage(portrait, x, y, width, height);
  pen.restore();
}

/**
 * A court card with no room for a portrait: the pip wears its headgear.
 * @type {(pen: CanvasRenderingContext2D, face: string, middle: import("../geometry.js").Point, size: number) => void}
 */
function drawCrowned(pen, [rank, suit], { x, y }, size) {
  drawSuit(pen, suit, x, y + size * 0.21, size * 0.6);
  pen.save();
  pen.translate(x, y - size * 0.14);
  pen.scale(size / 100, size / 100);
  [pen.fillStyle, pen.strokeStyle] = rank === "J" ? ["#bcc6d2", "#66758a"] : ["#efb92f", GILT];
  pen.lineWidth = 3;
  pen.lineJoin = "round";
  pen.fill(HEADGEAR[rank]);
  pen.stroke(HEADGEAR[rank]);
  pen.restore();
}

/** @type {(pen: CanvasRenderingContext2D, face: string, box: Box) => void} */
function drawPips(pen, [rank, suit], { x, y, width, height }) {
  const [pairs, singles] = PIPS[rank];
  const pip = height * (pairs.length > 3 ? 0.205 : 0.235);
  /** @type {(across: number, down: number) => void} */
  const draw = (across, down) =>
    drawSuit(pen, suit, x + width * across, y + pip * 0.6 + (height - pip * 1.3) * down, down > 0.5 ? -pip : pip);
  for (const down of pairs) for (const across of [0.2, 0.8]) draw(across, down);
  for (const down of singles) draw(0.5, down);
}
