// Where things lie: the size of a card, the lanes, foundations and stock, and how a column shares out its height.

import { clamp } from "./geometry.js";

/** @import { Box } from "./geometry.js" */
/** @import { CardView } from "../generated/messages.js" */
/** @typedef {Pick<CardView, "face" | "linked">} Card */

/**
 * @typedef {object} CardSize
 * @property {number} width
 * @property {number} height
 * @property {number} strip  The height of the top strip, which holds the rank and the suit.
 * @property {boolean} large  There is room for proper pips.
 */

/**
 * @typedef {object} Frame
 * @property {CardSize} size
 * @property {Box} area  All the columns' room.
 * @property {Box[]} lanes  Each column's whole drop area.
 * @property {Box[]} homes  Where each column's first card lies.
 * @property {Box[]} slots  The foundations.
 * @property {Box} stock
 * @property {boolean} leftHanded
 */

const LARGE_WIDTH = 66;
const MOST_DEALS = 5;
const LARGE_PRINT = 1.32;
/** Face-down cards keep this much of a column between them, which is room for their count. */
const COUNT_HEIGHT = 15;

/**
 * @param {number} width
 * @param {{ screenHeight?: number, largePrint?: boolean }} [surroundings]
 * @returns {CardSize}
 */
export function cardSize(width, { screenHeight = Number.POSITIVE_INFINITY, largePrint = false } = {}) {
  const usual = Math.min(16 + width * 0.21, width * 0.66, Math.max(20, screenHeight / 20));
  const strip = Math.round(usual * (largePrint ? LARGE_PRINT : 1));
  const tallness = clamp(1.15, 0.8 + (0.06 * screenHeight) / width, 1.5);
  return { width, height: Math.round(Math.max(width * tallness, strip * 2.1)), strip, large: width >= LARGE_WIDTH };
}

/** The shadow that sets a run off from the one beneath it. @param {number} width */
export const breakHeight = (width) => Math.round(1 + width * 0.028);

/** How much shows of a face-down card while there is room. @param {CardSize} size */
export const backStep = ({ strip }) => Math.round(Math.min(strip * 0.42, 13));

/**
 * Fit a game into the boxes that the style sheet has set aside. The cards' size goes by the screen's height, not the
 * area's, which gives way to a long message.
 * @param {{ area: Box, tray: Box, stock: Box }} boxes
 * @param {{ columns: number, foundations: number, leftHanded: boolean, largePrint: boolean, screenHeight: number }} game
 * @returns {Frame}
 */
export function fitFrame({ area, tray, stock }, { columns, foundations, leftHanded, largePrint, screenHeight }) {
  const share = area.width / columns;
  // A lesson's few columns must not make the cards much larger than a game's.
  const widest = Math.min(screenHeight / 6, area.width / 6.7);
  const width = Math.max(8, Math.floor(Math.min(share < 45 ? share - 2 : share * 0.92, widest)));
  const size = cardSize(width, { screenHeight, largePrint });
  const pitch = Math.min(share, width * 1.4);
  const left = area.x + (area.width - pitch * columns) / 2;
  const lanes = Array.from({ length: columns }, (_, index) => ({ ...area, x: left + index * pitch, width: pitch }));
  const homes = lanes.map(({ x, y }) => ({ x: x + (pitch - width) / 2, y, width, height: size.height }));
  return { size, area, lanes, homes, slots: fitSlots(tray, foundations, size, leftHanded), stock, leftHanded };
}

/** A card as large as fits `box`, at its top left. @type {(box: Box, size: CardSize) => Box} */
function fitCard(box, size) {
  const scale = clamp(0.1, Math.min(box.height / size.height, box.width / size.width), 1.15);
  const width = Math.floor(size.width * scale);
  const height = (width * size.height) / size.width;
  return { x: box.x, y: box.y + (box.height - height) / 2, width, height };
}

/** @type {(tray: Box, count: number, size: CardSize, leftHanded: boolean) => Box[]} */
function fitSlots(tray, count, size, leftHanded) {
  const card = fitCard({ ...tray, width: Math.min(size.width, tray.width / count / 1.1) }, size);
  const pitch = Math.min(card.width * 1.22, (tray.width - card.width) / (count - 1));
  const spare = tray.width - card.width - pitch * (count - 1);
  const hasRowToItself = tray.width > size.width * 7;
  const inCorner = leftHanded ? spare : 0;
  const left = tray.x + (hasRowToItself ? spare / 2 : inCorner);
  return Array.from({ length: count }, (_, index) => ({ ...card, x: left + index * pitch }));
}

/**
 * Where a deal waits in the stock. The last deal lies at the screen's edge, and the earlier ones fan inwards.
 * @param {Frame} frame
 * @param {number} fromLast
 * @returns {Box}
 */
export function stockBox({ stock, size, leftHanded }, fromLast) {
  const card = fitCard({ ...stock, width: stock.width * 0.72 }, size);
  const step = Math.min(card.width * 0.2, (stock.width - card.width) / (MOST_DEALS - 1));
  const inwards = Math.min(fromLast, MOST_DEALS - 1) * step;
  return { ...card, x: leftHanded ? stock.x + inwards : stock.x + stock.width - card.width - inwards };
}

/**
 * How much shows of each card but the last, in a column that must fit into `room`.
 * @param {Card[]} cards
 * @param {CardSize} size
 * @param {number} room
 */
function steps(cards, size, room) {
  const { strip, height, width } = size;
  const kinds = cards.slice(0, -1).map((card, row) => {
    if (!card.face) return "down";
    return card.linked && cards[row + 1].linked ? "inside" : "up";
  });
  const breaks = kinds.map((kind, row) => (kind === "up" && !cards[row + 1].linked ? breakHeight(width) : 0));
  const countOf = (/** @type {string} */ kind) => kinds.filter((other) => other === kind).length;
  const roomy = strip * (height > 1.4 * width ? 1.25 : 1.08);
  const step = { down: backStep(size), inside: roomy, up: roomy };
  const total = () => kinds.reduce((sum, kind, row) => sum + step[kind] + breaks[row], 0);
  const free = Math.max(0, room - height);

  // What matters least gives way first: a run can be read from its two ends.
  /** @type {[keyof typeof step, number][]} */
  const squeezes = [
    ["down", Math.min(step.down, COUNT_HEIGHT / countOf("down"))],
    ["inside", strip],
    ["up", strip],
    ["inside", strip * 0.72],
    ["up", strip * 0.72],
    ["inside", strip * 0.48],
    ["up", strip * 0.48],
    ["inside", 3],
    ["up", 3],
  ];
  for (const [kind, least] of squeezes) {
    if (countOf(kind)) step[kind] = clamp(least, step[kind] - (total() - free) / countOf(kind), step[kind]);
  }
  const scale = Math.min(1, free / total());
  return kinds.map((kind, row) => (step[kind] + breaks[row]) * scale);
}

/**
 * The box of each card in a column.
 * @param {Card[]} cards
 * @param {Box} home
 * @param {CardSize} size
 * @param {number} room
 * @returns {Box[]}
 */
export function stack(cards, home, size, room) {
  const shown = steps(cards, size, room);
  let depth = 0;
  return cards.map((_, row) => {
    const box = { ...home, y: home.y + Math.round(depth) };
    depth += shown[row];
    return box;
  });
}

/**
 * A squeezed column opened up so that every card can be read: in several lanes side by side, if one is too short.
 * @param {Card[]} cards
 * @param {number} column
 * @param {Frame} frame
 * @returns {Box[]}
 */
export function fan(cards, column, { size, area, homes }) {
  const hidden = cards.filter((card) => !card.face).length;
  const fitting = Math.max(
    2,
    Math.floor((area.height - size.height - hidden * size.strip * 0.2) / (size.strip * 1.1)) + 1,
  );
  const laneCount = Math.min(homes.length, Math.ceil((cards.length - hidden) / fitting));
  const perLane = Math.ceil((cards.length - hidden) / laneCount);
  const first = Math.min(column, homes.length - laneCount);
  return homes.slice(first, first + laneCount).flatMap((home, lane) => {
    const part = cards.slice(lane ? hidden + lane * perLane : 0, hidden + (lane + 1) * perLane);
    return stack(part, home, size, area.height);
  });
}
