// What is on the table and what the player is doing with it. It answers "what lies where?" for all the other parts.

import { clamp, contains, overlap, union } from "./geometry.js";
import { narrowed } from "./layout.js";
import { EASY_TO_READ, fan, shareWidth, smallestIndex, stack, visiblePart } from "./stack.js";

/** @import { CardView, View } from "../generated/messages.js" */
/** @import { Box, Point } from "./geometry.js" */
/** @typedef {import("../generated/messages.js").Pointer} Hint */
/**
 * @typedef {object} Grip
 * @property {number | null} card  Null for the stock's next row.
 * @property {Point} offset
 * @property {boolean} carried  It has gone too far for a tap.
 */

/** A press this close to the edge of a column's last card still means that card. */
const NEAR_MISS = 10;

/** The columns that a card would fit, if it can be taken in hand at all. @param {CardView | undefined} card */
export const fitting = (card) => card?.to ?? card?.onto;

export class Board {
  /** Where each card of each column rests. @type {Box[][]} */
  boxes = [];
  /** Each column's whole drop area, and the place of its first card. @type {Box[]} */
  lanes = [];
  /** @type {Box[]} */
  homes = [];
  /** The column that is fanned out. @type {number | null} */
  fanned = null;
  /** The card that waits for its column to be chosen. @type {number | null} */
  selected = null;
  /** The card under the player's finger. @type {Grip | null} */
  grip = null;
  /** The card that is held or hovered over, whose kin are lit. @type {number | null} */
  studied = null;
  /** @type {Hint | null} */
  hint = null;
  /** The ids of the cards that the message is about. @type {number[]} */
  marked = [];
  /** The empty columns are lit as the reason that a deal was refused. */
  gapsLit = false;

  /**
   * @param {View} view
   * @param {import("./layout.js").Frame} frame
   */
  constructor(view, frame) {
    this.view = view;
    this.frame = frame;
  }

  layOut() {
    const { columns } = this.view;
    const { lanes, homes } = shareWidth(columns, this.frame);
    this.lanes = lanes;
    this.homes = homes;
    this.boxes = columns.map((cards, column) => this.stacked(cards, column));
    if (this.fanned !== null) this.boxes[this.fanned] = fan(columns[this.fanned], this.fanned, this.frame);
  }

  /**
   * Where to show cards that would come to a column. No card makes room for them: in a full column they lie over
   * the lower part of the last card, and only as many have a place as there is room for the index of.
   * @type {(count: number, column: number) => Box[]}
   */
  landing(count, column) {
    const { area, size } = this.frame;
    const last = this.boxes[column].at(-1);
    const { strip, roomy } = narrowed(size, last?.width ?? size.width);
    const bottom = area.y + area.height;
    const first = last
      ? { ...last, y: last.y + Math.round(Math.min(roomy, (bottom - last.y) / 2)) }
      : this.stacked([{ id: -1, face: "" }], column)[0];
    const room = Math.max(0, bottom - first.y - strip);
    const step = clamp(EASY_TO_READ, Math.floor(room / count), Math.round(roomy));
    const shown = Math.min(count, 1 + Math.floor(room / step));
    return Array.from({ length: shown }, (_, row) => ({ ...first, y: first.y + row * step }));
  }

  /** @type {(cards: CardView[], column: number) => Box[]} */
  stacked(cards, column) {
    return stack(cards, this.homes[column], this.frame.size, this.frame.area.height);
  }

  /**
   * A card in a column, with all that lies on it.
   * @param {number | null | undefined} id
   */
  find(id) {
    for (const [column, cards] of this.view.columns.entries()) {
      const row = cards.findIndex((card) => card.id === id);
      if (row >= 0) return { card: cards[row], column, row, group: cards.slice(row) };
    }
    return null;
  }

  /** The part of a card that no other covers. @type {(column: number, row: number) => Box} */
  visible(column, row) {
    return visiblePart(this.boxes[column], row);
  }

  /** The box about a column's cards from `row` on; for an empty column, its first place. */
  bounds(/** @type {number} */ column, row = 0) {
    const boxes = this.boxes[column].slice(row);
    return boxes.length ? boxes.reduce(union) : this.homes[column];
  }

  /** Whether too little shows of some face-up card. @param {number} column */
  isSqueezed(column) {
    const cards = this.view.columns[column];
    const { size } = this.frame;
    const boxes = this.stacked(cards, column);
    const hasNarrowCard = boxes.some(({ width }) => narrowed(size, width) !== size);
    return hasNarrowCard || smallestIndex(cards, boxes, size) < size.strip - 1;
  }

  /**
   * The column and the card at a point. While a column is fanned out, it is all that there is.
   * @param {Point} point
   * @returns {{ column: number, card: CardView | undefined } | null}
   */
  at(point) {
    const column = this.fanned ?? this.lanes.findIndex((lane) => contains(lane, point));
    if (column < 0) return null;
    const rowWithin = (/** @type {number} */ reach) =>
      this.boxes[column].findLastIndex((box) =>
        contains({ ...box, x: box.x - reach, width: box.width + 2 * reach, height: box.height + NEAR_MISS }, point),
      );
    const hit = rowWithin(0);
    const row = hit < 0 ? rowWithin((this.lanes[column].width - this.homes[column].width) / 2 + 1) : hit;
    return row < 0 && this.fanned !== null ? null : { column, card: this.view.columns[column][row] };
  }

  /**
   * The column that the gripped cards would be dropped on: the one that they overlap most among those that take them,
   * else the one that they overlap most. Null over their own column, and away from the columns.
   */
  dropColumn() {
    const held = this.find(this.grip?.card);
    if (!this.grip?.carried || !held) return null;
    const { x, y, width, height } = this.boxes[held.column][held.row];
    const box = { x: x + this.grip.offset.x, y: y + this.grip.offset.y, width, height };
    const touched = this.lanes
      .map((lane, column) => ({ column, area: overlap(box, { ...lane, height: lane.height + height }) }))
      .filter(({ area }) => area > 0)
      .sort((a, b) => b.area - a.area);
    // Cards brought back to where they were stay there, even if a corner touches a neighbour that would take them.
    if (!touched.length || Math.abs(this.grip.offset.x) < this.frame.size.width * 0.3) return null;
    const { column } = touched.find((lane) => fitting(held.card)?.includes(lane.column)) ?? touched[0];
    return column === held.column ? null : column;
  }
}
