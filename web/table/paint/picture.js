// Small still pictures of cards for the panels, by the table's own painter.

import { settings } from "../../settings.js";
import { cardSize } from "../layout.js";
import { stack } from "../stack.js";
import { portraitOf } from "./courts.js";
import { currentStyle } from "./deck.js";
import { drawFace } from "./faces.js";
import { drawPaper, penOf, shadowReach } from "./paper.js";

/**
 * Size the canvas and paint columns of cards on it. An empty column is an outline.
 * @param {HTMLCanvasElement} canvas
 * @param {string} drawing  Columns between bars, each from the bottom up. `##` lies face down, and `+` goes on a run.
 * @param {number} cardWidth
 * @param {{ back?: string } & import("../layout.js").Print} [choices]  In place of the player's own.
 */
export function drawColumns(canvas, drawing, cardWidth, choices = {}) {
  const columns = columnsOf(drawing);
  const style = { ...currentStyle(), ...choices };
  const size = cardSize(cardWidth, { largePrint: settings.print === "large", ...choices });
  const margin = Math.ceil(shadowReach(cardWidth));
  const pitch = Math.round(cardWidth * 1.2);
  const homes = columns.map((_, index) => ({ ...size, x: margin + index * pitch, y: margin }));
  const stacks = columns.map((cards, index) => stack(cards, homes[index], size, Number.POSITIVE_INFINITY));
  const width = (columns.length - 1) * pitch + cardWidth + 2 * margin;
  const height = Math.max(margin, ...stacks.flat().map((box) => box.y)) + size.height + margin;
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  canvas.style.width = `${width}px`;
  canvas.style.aspectRatio = `${width} / ${height}`;

  const pen = penOf(canvas);
  const drawAgain = () => canvas.isConnected && drawColumns(canvas, drawing, cardWidth, choices);
  columns.forEach((cards, index) => {
    for (const [row, { x, y }] of (cards.length ? stacks[index] : [homes[index]]).entries()) {
      pen.resetTransform();
      pen.scale(devicePixelRatio, devicePixelRatio);
      pen.translate(x, y);
      const card = cards.at(row);
      if (card) drawPaper(pen, card, size, style);
      else drawGap(pen, size);
      if (!card?.face) continue;
      const isIndexOnly = row < cards.length - 1 && !size.isTraditional;
      if (isIndexOnly) drawFace(pen, card.face, size, { ...style, indexOnly: size.strip });
      else drawFace(pen, card.face, size, { ...style, portrait: portraitOf(card.face, drawAgain) });
    }
  });
  return canvas;
}

/** @param {string} drawing */
export function columnsOf(drawing) {
  const cardOf = (/** @type {string} */ word) => ({ face: word.replace(/[+#]/g, ""), linked: word[0] === "+" });
  return drawing.split("|").map((column) => (column.match(/\S+/g) ?? []).map(cardOf));
}

/** @type {(pen: CanvasRenderingContext2D, size: import("../layout.js").CardSize) => void} */
function drawGap(pen, { width, height }) {
  pen.beginPath();
  pen.roundRect(0, 0, width, height, 4);
  pen.strokeStyle = "#8fa39a";
  pen.lineWidth = 1.5;
  pen.stroke();
}
