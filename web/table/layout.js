// Where things lie: the size of a card, the columns' lanes, the foundations and the stock.

import { clamp } from "./geometry.js";

/** @import { Box } from "./geometry.js" */

/**
 * @typedef {object} CardSize
 * @property {number} width
 * @property {number} height
 * @property {number} strip  The height of the top strip, which holds the rank and the suit.
 * @property {number} roomy  How much shows of a covered face-up card while there is room.
 * @property {boolean} isTraditional  It has the traditional face, and not the large index.
 * @property {number} countHeight  Face-down cards keep this much of a column between them, as room for their count.
 */

/**
 * @typedef {object} Frame
 * @property {CardSize} size
 * @property {Box} area  All the columns' room.
 * @property {Box[]} lanes  Each column's whole drop area.
 * @property {Box[]} homes  Where each column's first card lies.
 * @property {Box[]} slots  The foundations.
 * @property {Box} stock  Where a press deals.
 * @property {number} stockInset  How far from that box's sides its cards lie.
 * @property {boolean} leftHanded
 */

/** @typedef {{ screenHeight?: number, largePrint?: boolean, face?: "auto" | "traditional" | "large" }} Print */

/** Every card's height over its width. */
export const TALLNESS = 7 / 5;
/** Unless the player has chosen a face, cards have the traditional one from this width. */
const TRADITIONAL_WIDTH = 70;
const LARGE_PRINT = 1.32;
const MOST_DEALS = 5;

/** @type {(width: number, print?: Print) => CardSize} */
export function cardSize(width, { screenHeight = Number.POSITIVE_INFINITY, largePrint = false, face = "auto" } = {}) {
  const isTraditional = !largePrint && (face === "auto" ? width >= TRADITIONAL_WIDTH : face === "traditional");
  const largeIndex = Math.min(16 + width * 0.21, width * 0.66, Math.max(20, screenHeight / 20));
  const isTallScreen = screenHeight > 12 * width;
  const cornerIndex = Math.max(width * 0.26, Math.min(width * 0.4, isTallScreen ? 24 : 22));
  const strip = Math.round(isTraditional ? cornerIndex : largeIndex * (largePrint ? LARGE_PRINT : 1));
  const countHeight = Math.max(largePrint ? 20 : 15, Math.round(width * 0.17));
  const roomy = strip * (isTallScreen ? 1.25 : 1.1);
  return { width, height: width * TALLNESS, strip, roomy, isTraditional, countHeight };
}

/** A card that is made much narrower has an index that fills its width. @type {(size: CardSize, width: number) => CardSize} */
export function narrowed(size, width) {
  if (width >= size.width * 0.68) return size;
  const strip = Math.min(size.strip, Math.round(width * 0.75));
  return { ...size, width, height: width * TALLNESS, strip, isTraditional: false };
}

/**
 * Fit a game into the boxes that the style sheet has set aside. The cards' size goes by the screen's height, not the
 * area's, which gives way to a message.
 * @param {{ area: Box, tray: Box, stock: Box }} boxes
 * @param {{ columns: number, foundations: number, leftHanded: boolean, screenHeight: number } & Print} game
 * @returns {Frame}
 */
export function fitFrame({ area, tray, stock }, { columns, foundations, leftHanded, ...print }) {
  const share = area.width / columns;
  const { screenHeight } = print;
  // The taller the screen, the more of its height goes to the columns' length. styles/screens.css spaces the lanes to match.
  const forHeight = Math.min(screenHeight / 6.2, Math.max(56, screenHeight / 7), 40 + screenHeight / 11.5);
  // A lesson's few columns must not make the cards much larger than a game's.
  const widest = Math.min(forHeight, area.width / 6.7);
  const width = Math.max(8, Math.floor(Math.min(share < 45 ? share - 2 : share * 0.92, widest)));
  const size = cardSize(width, print);
  const pitch = Math.min(share, width * 1.4);
  const left = area.x + (area.width - pitch * columns) / 2;
  const lanes = Array.from({ length: columns }, (_, index) => ({ ...area, x: left + index * pitch, width: pitch }));
  const homes = lanes.map(({ x, y }) => ({ x: x + (pitch - width) / 2, y, width, height: size.height }));
  // A stock that spans two lanes has its last deal in the middle of the outer one.
  const stockInset = stock.width > 1.9 * pitch ? Math.max(5, (pitch - fitCard(stock, size).width) / 2) : 0;
  return { size, area, lanes, homes, slots: fitSlots(tray, foundations, size), stock, stockInset, leftHanded };
}

/** Side by side, or in a fan where the tray is too narrow for that. @type {(tray: Box, count: number, size: CardSize) => Box[]} */
function fitSlots(tray, count, size) {
  const cell = tray.width / count;
  const isFan = cell < size.width * 0.6;
  const card = fitCard({ ...tray, width: isFan ? tray.width / 2 : cell * 0.86 }, size);
  const first = isFan ? tray.x : tray.x + (cell - card.width) / 2;
  const step = isFan ? (tray.width - card.width) / (count - 1) : cell;
  return Array.from({ length: count }, (_, index) => ({ ...card, x: first + index * step }));
}

/** A card in the middle of a box: at full size, or as large as fits. @type {(box: Box, size: CardSize) => Box} */
function fitCard(box, size) {
  const width = Math.floor(clamp(4, Math.min(box.height / TALLNESS, box.width - 1), size.width));
  const height = width * TALLNESS;
  return { x: box.x + (box.width - width) / 2, y: box.y + (box.height - height) / 2, width, height };
}

/**
 * Where a deal waits in the stock. The last deal lies at the screen's edge, and the earlier ones fan inwards.
 * @param {Frame} frame
 * @param {number} fromLast
 * @returns {Box}
 */
export function stockBox({ stock, stockInset, size, leftHanded }, fromLast) {
  const card = fitCard({ ...stock, width: stock.width * 0.72 }, size);
  const step = Math.min(card.width * 0.26, (stock.width - 2 * stockInset - card.width) / (MOST_DEALS - 1));
  const inwards = stockInset + Math.min(fromLast, MOST_DEALS - 1) * step;
  return { ...card, x: leftHanded ? stock.x + inwards : stock.x + stock.width - card.width - inwards };
}
