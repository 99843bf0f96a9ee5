// All that is painted besides the cards: empty places, legal columns, kin, the selection, the hint and the fan's backdrop.

import { grow, overlap, union } from "../geometry.js";
import { stockBox } from "../layout.js";
import { FAN_Z } from "../motion/choreography.js";
import { AIRBORNE } from "../motion/sprite.js";
import { cornerRadius } from "./paper.js";

/** @import { Board } from "../board.js" */
/** @import { Box } from "../geometry.js" */
/** @import { Shape } from "./painter.js" */
/** @typedef {{ z: number, fill?: string, line?: string, thickness?: number, dashed?: boolean }} Finish */

const GOLD = "#ffc933";
const UNDER = -1;
const OVER = FAN_Z - 2;

/** @satisfies {Record<string, Finish>} */
const FINISHES = {
  place: { z: UNDER, fill: "rgb(0 0 0 / 0.14)", line: "rgb(255 255 255 / 0.3)", thickness: 1 },
  slot: { z: UNDER, fill: "rgb(0 0 0 / 0.09)", line: "rgb(255 255 255 / 0.17)", thickness: 1 },
  legalLane: { z: UNDER, fill: "rgb(255 255 255 / 0.08)" },
  aimedLane: { z: UNDER, fill: "rgb(255 226 140 / 0.24)" },
  legal: { z: OVER, line: GOLD, thickness: 2.5 },
  aimed: { z: OVER, fill: "rgb(255 201 51 / 0.35)", line: GOLD, thickness: 2.5 },
  chosen: { z: AIRBORNE - 2, fill: "rgb(255 201 51 / 0.2)", line: GOLD, thickness: 3 },
  kin: { z: AIRBORNE - 3, fill: "rgb(120 200 255 / 0.5)", line: "#35b4ff", thickness: 2, dashed: true },
  taker: { z: AIRBORNE - 3, fill: "rgb(255 201 51 / 0.5)", line: GOLD, thickness: 2 },
  goal: { z: AIRBORNE - 3, fill: "rgb(120 200 255 / 0.5)", line: "#1e9bff", thickness: 3 },
  gap: { z: OVER, fill: "rgb(255 201 51 / 0.25)", line: GOLD, thickness: 2.5, dashed: true },
  fault: { z: AIRBORNE - 1, fill: "rgb(255 70 60 / 0.4)", line: "#ff3b30", thickness: 3, dashed: true },
  backdrop: { z: FAN_Z - 1, fill: "rgb(4 10 8 / 0.66)" },
};

/**
 * @param {Board} board
 * @returns {Shape[]}
 */
export function highlightShapes(board) {
  const { view, frame, grip, homes } = board;
  const hint = board.hint?.move;
  const radius = cornerRadius(frame.size.width);
  /** @type {Shape[]} */
  const shapes = [];
  /** @type {(finish: keyof typeof FINISHES, box: Box) => void} */
  const draw = (finish, box) => {
    shapes.push(plate(finish, box, radius));
  };
  /** @param {number} column */
  const topOf = (column) => board.bounds(column, -1);

  const [first, second] = frame.slots;
  const isFan = second && overlap(first, second) > 0;
  for (const slot of isFan ? [frame.slots.reduce(union)] : frame.slots) draw("slot", grow(slot, -0.5));
  if (view.stock) draw("slot", grow(stockBox(frame, 0), -0.5));
  homes.forEach((home, column) => {
    if (!view.won) draw("place", grow(home, -1));
    if (board.gapsLit && !view.columns[column].length) draw("gap", grow(home, -1));
  });
  if (view.awaited !== undefined && !view.predicted) draw("chosen", topOf(view.awaited));
  if (view.marks) drawMarks(board, view.marks, draw);
  if (board.fanned !== null) draw("backdrop", grow(frame.area, 3));

  // A hint and a selection have the gold to themselves.
  const studied = hint || board.selected !== null ? undefined : board.find(board.studied)?.card;
  for (const [column, cards] of studied?.face ? view.columns.entries() : []) {
    for (const [row, { id, face }] of cards.entries()) {
      if (face[0] === studied?.face[0] && id !== studied.id) draw("kin", grow(board.visible(column, row), -1));
      if (studied?.fitsOn && face.startsWith(studied.fitsOn)) draw("taker", grow(board.visible(column, row), -1));
    }
  }

  const selected = board.find(board.selected);
  if (selected && !grip) draw("chosen", board.bounds(selected.column, selected.row));
  const held = board.find(grip?.card);
  const aimed = board.dropColumn();
  for (const column of (grip?.carried ? held : selected)?.card.to ?? []) {
    draw(column === aimed ? "aimedLane" : "legalLane", { ...homes[column], height: frame.area.height });
    draw(column === aimed ? "aimed" : "legal", topOf(column));
  }

  if (hint?.op === "deal" && view.stock?.length) {
    draw("chosen", union(stockBox(frame, 0), stockBox(frame, view.stock.length - 1)));
  }
  const hinted = hint?.op === "move" && board.find(hint.card);
  if (hinted) {
    draw("chosen", board.bounds(hinted.column, hinted.row));
    draw("aimed", topOf(hint.to));
  }
  for (const id of new Set([board.hint?.goal, ...board.marked])) {
    const goal = board.find(id);
    if (goal && !(hinted && hinted.card === goal.card)) draw("goal", board.visible(goal.column, goal.row));
  }
  return shapes;
}

/**
 * The cursor and the faults on a table that is being entered.
 * @type {(board: Board, marks: import("../../generated/messages.js").EditorMarks, draw: (finish: keyof typeof FINISHES, box: Box) => void) => void}
 */
function drawMarks(board, { column, card, faults, isStockFaulty }, draw) {
  const { homes } = board;
  const { area } = board.frame;
  const cursor = board.find(card);
  draw("aimedLane", { ...homes[column], height: area.height });
  draw("legal", cursor ? board.visible(column, cursor.row) : homes[column]);
  for (const faulty of faults.flatMap((id) => board.find(id) ?? [])) {
    draw("fault", grow(board.visible(faulty.column, faulty.row), -2));
  }
  if (isStockFaulty) draw("fault", stockBox(board.frame, 0));
}

/** A rounded rectangle. @type {(finish: keyof typeof FINISHES, box: Box, radius: number) => Shape} */
function plate(finish, box, radius) {
  const { z, fill, line, thickness = 0, dashed } = /** @type {Finish} */ (FINISHES[finish]);
  return {
    key: `${finish} ${box.x} ${box.y} ${box.width} ${box.height}`,
    z,
    box: grow(box, thickness + 1),
    paint(pen) {
      pen.beginPath();
      pen.roundRect(box.x, box.y, box.width, box.height, radius);
      if (fill) {
        pen.fillStyle = fill;
        // Multiplied, a tint colours the paper and leaves the ink as dark as it was.
        pen.globalCompositeOperation = z > UNDER && line ? "multiply" : "source-over";
        pen.fill();
        pen.globalCompositeOperation = "source-over";
      }
      if (line) {
        pen.strokeStyle = line;
        pen.lineWidth = thickness;
        pen.setLineDash(dashed ? [6, 4] : []);
        pen.stroke();
      }
    },
  };
}
