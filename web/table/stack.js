// How a column shares out its room, so that every face-up card can be read.

import { clamp } from "./geometry.js";
import { narrowed, TALLNESS } from "./layout.js";

/** @import { Box } from "./geometry.js" */
/** @import { CardSize, Frame } from "./layout.js" */
/** @typedef {Pick<import("../generated/messages.js").CardView, "face" | "linked">} Card */

/** At least so many pixels show of a face-up card's height, and of its width. */
export const LEAST_SHOWN = 10;
export const NARROWEST = 14;
/** An index that is lower than this is hard to read on any card. */
export const EASY_TO_READ = 13;
/** Between two columns that have had to share out the table's width. */
const LANE_GAP = 1;

const sum = (/** @type {number[]} */ numbers) => numbers.reduce((total, each) => total + each, 0);

/** The room for the shadow that sets a run off from the one beneath it. @param {number} width */
export const breakHeight = (width) => Math.round(1 + width * 0.02);

/** How much shows of a face-down card while there is room. @param {CardSize} size */
export const backStep = ({ width }) => Math.round(clamp(5, 6 + width * 0.07, width * 0.27));

/** The first later box that lies on this one. @type {<B extends Omit<Box, "height">>(boxes: B[], row: number) => B | undefined} */
export function coverOf(boxes, row) {
  const { x, width } = boxes[row];
  for (let later = row + 1; later < boxes.length; later++) {
    const box = boxes[later];
    if (box.x < x + width - 0.01 && box.x + box.width > x + 0.01) return box;
  }
  return undefined;
}

/** The part of a card that no other covers. @type {(boxes: Box[], row: number) => Box} */
export function visiblePart(boxes, row) {
  const box = boxes[row];
  const cover = coverOf(boxes, row);
  return cover ? { ...box, height: Math.min(box.height, cover.y - box.y) } : box;
}

/** The height of the smallest index in a column. @type {(cards: Card[], boxes: Box[], size: CardSize) => number} */
export function smallestIndex(cards, boxes, size) {
  const indexOf = (/** @type {number} */ row) => {
    const { width, height } = visiblePart(boxes, row);
    const print = narrowed(size, width);
    return Math.min(height, (print.strip * width) / print.width);
  };
  return Math.min(size.strip, ...cards.flatMap(({ face }, row) => (face ? indexOf(row) : [])));
}

/**
 * The box of each card in a column. Cards that cannot be read in one line are made narrower and staggered.
 * @param {Card[]} cards
 * @param {Box} home  It has the width that the column may use.
 * @param {CardSize} size
 * @param {number} room  The height that it may use.
 * @returns {Box[]}
 */
export function stack(cards, home, size, room) {
  const width = Math.min(home.width, size.width);
  const whole = { x: home.x + (home.width - width) / 2, y: home.y, width, height: width * TALLNESS };
  const enough = Math.max(EASY_TO_READ, size.strip * 0.62);
  let best = inOneLine(cards, whole, size, room);
  let bestIndex = smallestIndex(cards, best, size);
  for (let across = 2; bestIndex < enough && across * NARROWEST <= home.width; across++) {
    for (const isLastWhole of [true, false]) {
      if (bestIndex >= enough) break;
      const boxes = staggered(cards, { home, whole, size, room, across, isLastWhole });
      const index = smallestIndex(cards, boxes, size);
      if (index <= bestIndex) continue;
      best = boxes;
      bestIndex = index;
    }
  }
  return best;
}

/** @type {(cards: Card[], first: Box, size: CardSize, room: number) => Box[]} */
function inOneLine(cards, first, size, room) {
  const { strip, roomy } = size;
  const kinds = cards.slice(0, -1).map((card, row) => {
    if (!card.face) return "down";
    return card.linked && cards[row + 1].linked ? "inside" : "up";
  });
  const breaks = kinds.map((kind, row) => (kind === "up" && !cards[row + 1].linked ? breakHeight(first.width) : 0));
  const countOf = (/** @type {string} */ kind) => kinds.filter((other) => other === kind).length;
  const step = { down: backStep(size), inside: roomy, up: roomy };
  let breakShare = 1;
  const total = () => sum(kinds.map((kind, row) => step[kind] + breaks[row] * breakShare));
  const free = Math.max(0, room - first.height);

  // What matters least gives way first: a run can be told from its two ends.
  /** @type {[keyof typeof step, number][]} */
  const squeezes = [
    ["inside", strip * 1.1],
    ["down", size.countHeight / countOf("down")],
    ["inside", strip],
    ["up", strip],
    ["inside", Math.max(strip * 0.72, EASY_TO_READ)],
    ["up", Math.max(strip * 0.72, EASY_TO_READ)],
    ["inside", EASY_TO_READ],
    ["up", EASY_TO_READ],
  ];
  for (const [kind, least] of squeezes) {
    if (!countOf(kind)) continue;
    const fitting = step[kind] - (total() - free) / countOf(kind);
    step[kind] = Math.min(step[kind], Math.max(least, fitting));
  }
  if (total() > free + 0.5) breakShare = 0;
  if (total() > free + 0.5) {
    const faceUp = kinds.length - countOf("down");
    step.down = Math.min(step.down, free / Math.max(1, countOf("down")));
    step.up = step.inside = (free - step.down * countOf("down")) / faceUp;
  }
  let depth = 0;
  return cards.map((_, row) => {
    const box = { ...first, y: first.y + Math.round(depth) };
    depth += step[kinds[row]] + breaks[row] * breakShare;
    return box;
  });
}

/**
 * Narrow cards lie `across` abreast, each a little lower than the one before. Face-down cards keep their `whole` size.
 * @param {Card[]} cards
 * @param {{ home: Box, whole: Box, size: CardSize, room: number, across: number, isLastWhole: boolean }} shape
 * @returns {Box[]}
 */
function staggered(cards, { home, whole, size, room, across, isLastWhole }) {
  const hidden = cards.findIndex(({ face }) => face);
  const pile = Math.min(hidden * backStep(size), size.countHeight, Math.max(0, room - whole.height));
  const width = Math.floor(Math.min(home.width / across, size.width * 0.6));
  const left = home.x + (home.width - width * across) / 2;
  // A whole card covers all the narrow ones, so it must lie a full strip beneath the last of them.
  const steps = cards.length - 1 - hidden + (isLastWhole ? across - 1 : 0);
  const free = room - pile - (isLastWhole ? whole.height : width * TALLNESS);
  const step = clamp(0, free / steps, (narrowed(size, width).strip * 1.2) / across);
  const at = (/** @type {number} */ count) => home.y + Math.floor(pile + count * step);
  return cards.map((_, row) => {
    if (row < hidden) return { ...whole, y: home.y + Math.floor((pile * row) / hidden) };
    if (isLastWhole && row === cards.length - 1) return { ...whole, y: at(steps) };
    return { x: left + ((row - hidden) % across) * width, y: at(row - hidden), width, height: width * TALLNESS };
  });
}

/**
 * The lanes and homes for these columns. They are the frame's own, unless a column is too long even to be staggered
 * there. It then gets a wider lane, and the others make room: a little to make it easy to read, and more if they must.
 * @type {(columns: Card[][], frame: Frame) => Pick<Frame, "lanes" | "homes">}
 */
export function shareWidth(columns, frame) {
  const { size, area } = frame;
  const widths =
    widthsFor(columns, frame, EASY_TO_READ, size.width * 0.75) ?? widthsFor(columns, frame, LEAST_SHOWN, NARROWEST);
  if (!widths || widths.every((width) => width === size.width)) return frame;
  const gap = (area.width - sum(widths)) / columns.length;
  let x = area.x;
  const lanes = widths.map((width) => {
    x += width + gap;
    return { ...area, x: x - width - gap, width: width + gap };
  });
  const homes = widths.map((width, column) => ({
    x: lanes[column].x + gap / 2,
    y: area.y,
    width,
    height: Math.min(width, size.width) * TALLNESS,
  }));
  return { lanes, homes };
}

/**
 * Each column's width, such that every index is at least `least` high. Null if short columns would have to be
 * narrower than `narrowest` for that.
 * @type {(columns: Card[][], frame: Frame, least: number, narrowest: number) => number[] | null}
 */
function widthsFor(columns, { size, area }, least, narrowest) {
  const wanted = Math.min(least, size.strip);
  /** @type {(cards: Card[], width: number) => boolean} */
  function fits(cards, width) {
    const isShort = cards.length * (wanted + 1) + size.height + size.countHeight <= area.height;
    if (isShort && width >= size.width) return true;
    return smallestIndex(cards, stack(cards, { ...area, width }, size, area.height), size) >= wanted;
  }
  /** @type {(cards: Card[], usual: number) => number} */
  function widthFor(cards, usual) {
    let width = usual;
    while (width < area.width && !fits(cards, width)) width = (Math.floor(width / NARROWEST) + 1) * NARROWEST;
    return width;
  }
  for (let usual = size.width; usual >= narrowest; usual -= Math.ceil((usual - narrowest + 1) / 4)) {
    const widths = columns.map((cards) => widthFor(cards, usual));
    if (sum(widths) + LANE_GAP * columns.length <= area.width + 0.5) return widths;
  }
  return null;
}

/**
 * A squeezed column opened up: in several lanes side by side, if one is too short.
 * @param {Card[]} cards
 * @param {number} column
 * @param {Frame} frame
 * @returns {Box[]}
 */
export function fan(cards, column, { size, area, homes }) {
  const hidden = cards.filter((card) => !card.face).length;
  const free = area.height - size.height - (hidden ? size.countHeight : 0);
  const fitting = Math.max(2, Math.floor(free / (size.strip + breakHeight(size.width))) + 1);
  const laneCount = Math.min(homes.length, Math.ceil((cards.length - hidden) / fitting));
  const perLane = Math.ceil((cards.length - hidden) / laneCount);
  const first = Math.min(column, homes.length - laneCount);
  return homes.slice(first, first + laneCount).flatMap((home, lane) => {
    const part = cards.slice(lane ? hidden + lane * perLane : 0, hidden + (lane + 1) * perLane);
    return stack(part, home, size, area.height);
  });
}
