// Turns the difference between two views into the cards' movements: who goes where, and in what order.

import { paced } from "../../settings.js";
import { stockBox } from "../layout.js";
import { coverOf } from "../stack.js";
import { AIRBORNE, Sprite } from "./sprite.js";

/** @import { View } from "../../generated/messages.js" */
/** @import { Board } from "../board.js" */
/** @import { Box } from "../geometry.js" */
/** @import { Paper, Pose } from "./sprite.js" */
/** @typedef {Map<number, Sprite>} Sprites */
/** @typedef {{ pose: Pose, face: string, paper: Paper }} Place */

const RANKS = "A23456789TJQK";
/** Each pile has its own range of z, so that its cards are painted together. */
const PILE = 128;
const STOCK_Z = 20 * PILE;
const FOUNDATION_Z = 30 * PILE;
export const FAN_Z = 40 * PILE;
export const HELD_Z = 2 * AIRBORNE;

/** @param {Pose} pose */
export const pileOf = ({ z }) => Math.floor(z / PILE);

/** In the air, a card that will lie higher in its pile flies above the others, whichever pile they go to. @param {Pose} pose */
export const flyingZ = (pose) => AIRBORNE + (pose.z % PILE) * 64 + pileOf(pose);

const WHOLE = Number.POSITIVE_INFINITY;
const DEAL_GAP_MS = 30;
const OPENING_GAP_MS = 13;
const COLLECT_GAP_MS = 24;
const COLLECT_PAUSE_MS = 70;
const HELD_SCALE = 1.07;

/**
 * Where every card of a view rests.
 * @param {Board} board
 * @param {View} view
 * @returns {Map<number, Place>}
 */
function places(board, view) {
  const { frame } = board;
  /** @type {Map<number, Place>} */
  const all = new Map();
  /** @type {(id: number, box: Box, z: number, face: string, paper?: Paper, cover?: Box) => void} */
  const add = (id, { x, y, width }, z, face, paper = { dim: false, linked: false }, cover = undefined) => {
    all.set(id, { pose: { x, y, width, z, shown: cover ? cover.y - y : WHOLE }, face, paper });
  };
  view.columns.forEach((cards, column) => {
    const boxes = view === board.view ? board.boxes[column] : board.stacked(cards, column);
    const base = column === board.fanned ? FAN_Z : column * PILE;
    for (const [row, { id, face, to, linked = false }] of cards.entries()) {
      add(id, boxes[row], base + row, face, { dim: face !== "" && !to, linked }, coverOf(boxes, row));
    }
  });
  view.stock?.toReversed().forEach((ids, fromLast) => {
    for (const [index, id] of ids.entries())
      add(id, stockBox(frame, fromLast), STOCK_Z + fromLast * PILE + ids.length - index, "");
  });
  view.runs.forEach(({ suit, ids }, slot) => {
    for (const [index, id] of ids.entries()) {
      add(
        id,
        frame.slots[slot],
        FOUNDATION_Z + slot * PILE + ids.length - index,
        RANKS[RANKS.length - 1 - index] + suit,
      );
    }
  });
  return all;
}

/** Sprites for the board's view, each in its place. @type {(board: Board) => Sprites} */
export function setOut(board) {
  const sprites = new Map();
  for (const [id, { pose, face, paper }] of places(board, board.view)) {
    sprites.set(id, new Sprite(pose, face, board.view.predicted ? { ...paper, dim: false } : paper));
  }
  return sprites;
}

/** Sprites for a new game, which leave the stock row by row. @type {(board: Board, now: number) => Sprites} */
export function dealOut(board, now) {
  const sprites = setOut(board);
  const { columns, stock } = board.view;
  const order = columns.flatMap((cards) => cards.map((card, row) => ({ card, row }))).sort((a, b) => a.row - b.row);
  const { x, y, width } = stockBox(board.frame, stock?.length ?? 0);
  order.forEach(({ card }, turn) => {
    const sprite = /** @type {Sprite} */ (sprites.get(card.id));
    const { pose } = sprite;
    const start = now + turn * paced(OPENING_GAP_MS);
    sprite.put({ x, y, width, z: FAN_Z - turn, shown: WHOLE });
    sprite.face = "";
    sprite.send(pose, start);
    sprite.turnTo(card.face, now);
  });
  return sprites;
}

/**
 * Send every card from where it is to its place on the board.
 * @param {Sprites} sprites
 * @param {Board} board
 * @param {View} before
 * @param {number} now
 */
export function rearrange(sprites, board, before, now) {
  const { view } = board;
  const final = places(board, view);
  const stopover = beforeCollecting(before, view);
  const first = stopover ? places(board, stopover) : final;
  const delays = dealingDelays(before, view);
  const held = new Set(board.find(board.grip?.card)?.group.map((card) => card.id));
  for (const id of raisedRow(board)) held.add(id);
  for (const [id, sprite] of sprites) {
    const place = first.get(id);
    const last = final.get(id);
    if (!place || !last) continue;
    const start = now + (delays.get(id) ?? 0);
    if (!held.has(id)) sprite.send(place.pose, start);
    sprite.turnTo(place.face, now);
    // A predicted view does not know all that may move, and a guess would flicker.
    sprite.paper = view.predicted && !sprite.paper.dim ? { ...last.paper, dim: false } : last.paper;
  }
  if (!stopover) return;

  const leaving = view.runs.slice(before.runs.length).flatMap((run) => run.ids.toReversed());
  const landed = Math.max(now, ...leaving.map((id) => sprites.get(id)?.arrival ?? 0)) + paced(COLLECT_PAUSE_MS);
  for (const [id, { pose, face }] of final) {
    const turn = leaving.indexOf(id);
    const start = landed + paced(COLLECT_GAP_MS) * (turn < 0 ? RANKS.length : turn % RANKS.length);
    if (!held.has(id)) sprites.get(id)?.sendOn(pose, start);
    sprites.get(id)?.turnTo(face, start);
  }
}

/**
 * Make the gripped cards follow the finger, a little above the table. The stock's next row rises under a finger too.
 * @type {(sprites: Sprites, board: Board) => void}
 */
export function carry(sprites, board) {
  for (const [index, id] of raisedRow(board).entries()) {
    const { x, y, width } = stockBox(board.frame, (board.view.stock?.length ?? 1) - 1);
    sprites.get(id)?.put({ x, y: y - 3, width, z: AIRBORNE + PILE - 1 - index, shown: WHOLE });
  }
  const held = board.find(board.grip?.card);
  if (!board.grip || !held) return;
  const { offset } = board.grip;
  const boxes = board.boxes[held.column].slice(held.row);
  // A group that spans the lanes of a fan closes up into one.
  const spread = board.fanned === null ? boxes : board.stacked(held.group, held.column);
  const left = boxes[0].x + offset.x - (boxes[0].width * (HELD_SCALE - 1)) / 2;
  const top = boxes[0].y + offset.y - 2;
  held.group.forEach(({ id }, index) => {
    const { x, y, width } = spread[index];
    sprites.get(id)?.put({
      x: left + (x - spread[0].x) * HELD_SCALE,
      y: top + (y - spread[0].y) * HELD_SCALE,
      width: width * HELD_SCALE,
      z: HELD_Z + index,
      shown: ((coverOf(spread, index)?.y ?? WHOLE) - y) * HELD_SCALE,
    });
  });
}

/** @param {Board} board */
const raisedRow = ({ grip, view }) => (grip?.card === null && view.stock?.[0]) || [];

/**
 * The view at the moment when the new runs were complete but still lay in their columns; null if there are none.
 * @param {View} before
 * @param {View} view
 * @returns {View | null}
 */
function beforeCollecting(before, view) {
  const runs = view.runs.slice(before.runs.length);
  if (!runs.length) return null;
  const hidden = new Set(before.columns.flat().flatMap((card) => (card.face ? [] : card.id)));
  const columns = view.columns.map((cards, column) => {
    const run = runs.find(({ ids }) => before.columns[column].some((card) => card.id === ids[0]));
    if (!run) return cards;
    return [
      ...cards.map((card) => (hidden.has(card.id) ? { ...card, face: "" } : card)),
      ...run.ids.map((id, index) => ({ id, face: RANKS[RANKS.length - 1 - index] + run.suit, linked: index > 0 })),
    ];
  });
  return { ...view, columns, runs: before.runs };
}

/**
 * Cards leave the stock, and go back to it, one after another.
 * @type {(before: View, view: View) => Map<number, number>}
 */
function dealingDelays(before, view) {
  const was = before.stock ?? [];
  const is = view.stock ?? [];
  const gap = paced(DEAL_GAP_MS);
  if (was.length > is.length) return new Map(was[0].map((id, index) => [id, index * gap]));
  if (was.length < is.length) return new Map(is[0].toReversed().map((id, index) => [id, (index * gap) / 2]));
  return new Map();
}
