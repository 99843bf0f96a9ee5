// All that is painted besides the cards: empty places, legal columns, kin, the selection, the hint and the fan's backdrop.

import { centre, clamp, grow, union } from "../geometry.js";
import { stockBox } from "../layout.js";
import { FAN_Z } from "../motion/choreography.js";
import { AIRBORNE } from "../motion/sprite.js";
import { cornerRadius } from "./paper.js";

/** @import { Board } from "../board.js" */
/** @import { Box, Point } from "../geometry.js" */
/** @import { Shape } from "./painter.js" */
/** @typedef {{ z: number, fill?: string, line?: string, thickness?: number, dashed?: boolean }} Finish */

const GOLD = "#ffc933";
const EDGE = "rgb(40 28 0 / 0.75)";
const UNDER = -1;
const OVER = FAN_Z - 2;

/** @satisfies {Record<string, Finish>} */
const FINISHES = {
  place: { z: UNDER, fill: "rgb(0 0 0 / 0.14)", line: "rgb(255 255 255 / 0.3)", thickness: 1 },
  slot: { z: UNDER, fill: "rgb(0 0 0 / 0.14)", line: "rgb(255 255 255 / 0.17)", thickness: 1 },
  legalLane: { z: UNDER, fill: "rgb(255 255 255 / 0.08)" },
  aimedLane: { z: UNDER, fill: "rgb(255 226 140 / 0.24)" },
  legal: { z: OVER, line: GOLD, thickness: 2.5 },
  aimed: { z: OVER, fill: "rgb(255 201 51 / 0.35)", line: GOLD, thickness: 2.5 },
  chosen: { z: AIRBORNE - 2, fill: "rgb(255 201 51 / 0.2)", line: GOLD, thickness: 3 },
  kin: { z: AIRBORNE - 3, fill: "rgb(120 200 255 / 0.5)", line: "#35b4ff", thickness: 2, dashed: true },
  taker: { z: AIRBORNE - 3, fill: "rgb(255 201 51 / 0.5)", line: GOLD, thickness: 2 },
  gap: { z: OVER, fill: "rgb(255 201 51 / 0.25)", line: GOLD, thickness: 2.5, dashed: true },
  backdrop: { z: FAN_Z - 1, fill: "rgb(4 10 8 / 0.66)" },
};

/**
 * @param {Board} board
 * @returns {Shape[]}
 */
export function highlightShapes(board) {
  const { view, frame, grip, hint } = board;
  const radius = cornerRadius(frame.size.width);
  /** @type {Shape[]} */
  const shapes = [];
  /** @type {(finish: keyof typeof FINISHES, box: Box) => void} */
  const draw = (finish, box) => {
    shapes.push(plate(finish, box, radius));
  };
  /** @param {number} column */
  const topOf = (column) => board.bounds(column, -1);

  for (const slot of frame.slots) draw("slot", grow(slot, -0.5));
  if (view.stock) draw("slot", grow(stockBox(frame, 0), -0.5));
  frame.homes.forEach((home, column) => {
    if (!view.won) draw("place", grow(home, -1));
    if (board.gapsLit && !view.columns[column].length) draw("gap", grow(home, -1));
  });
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
    draw(column === aimed ? "aimedLane" : "legalLane", { ...frame.homes[column], height: frame.area.height });
    draw(column === aimed ? "aimed" : "legal", topOf(column));
  }

  if (hint && "deal" in hint && view.stock?.length) {
    const stock = union(stockBox(frame, 0), stockBox(frame, view.stock.length - 1));
    const { x } = centre(stock);
    const side = stock.y > frame.area.y ? -1 : 1;
    const y = centre(stock).y + side * (stock.height / 2 + 8);
    draw("chosen", stock);
    shapes.push(arrow({ x: x + (frame.leftHanded ? 26 : -26), y: y + side * 52 }, { x, y }, frame.size.width));
  }
  const hinted = hint && "card" in hint && board.find(hint.card);
  if (hinted) {
    const source = board.bounds(hinted.column, hinted.row);
    const target = topOf(hint.to);
    draw("chosen", source);
    draw("aimed", target);
    /** Low on a card, where the arrow hides no rank. @param {Box} box */
    const foot = (box) => ({ x: centre(box).x, y: box.y + box.height - frame.size.height * 0.25 });
    shapes.push(arrow(foot(source), foot(target), frame.size.width));
  }
  return shapes;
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

/** An arrow that sags like a thread. @type {(from: Point, to: Point, cardWidth: number) => Shape} */
function arrow(from, to, cardWidth) {
  const thickness = clamp(3.5, cardWidth * 0.06, 6);
  const head = thickness * 3;
  const sag = clamp(0, Math.abs(to.x - from.x) * 0.35, cardWidth * 1.5);
  const bend = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 + sag + Math.abs(to.y - from.y) * 0.2 };
  const heading = Math.atan2(to.y - bend.y, to.x - bend.x);
  const path = new Path2D(`M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}`);
  for (const barb of [heading - 0.55, heading + 0.55]) {
    path.moveTo(to.x, to.y);
    path.lineTo(to.x - head * Math.cos(barb), to.y - head * Math.sin(barb));
  }
  return {
    key: `arrow ${from.x} ${from.y} ${to.x} ${to.y}`,
    z: AIRBORNE - 1,
    box: grow([from, bend, to].map((point) => ({ ...point, width: 0, height: 0 })).reduce(union), head + thickness),
    paint(pen) {
      pen.save();
      pen.setLineDash([]);
      pen.lineCap = "round";
      pen.strokeStyle = EDGE;
      pen.lineWidth = thickness + 2.5;
      pen.stroke(path);
      pen.strokeStyle = GOLD;
      pen.lineWidth = thickness;
      pen.stroke(path);
      pen.restore();
    },
  };
}
