// Small still pictures of cards for the panels, by the table's own painter.

import { cardSize, stack } from "../layout.js";
import { currentStyle } from "./deck.js";
import { drawFace } from "./faces.js";
import { drawPaper, penOf, shadowReach } from "./paper.js";

/**
 * Size the canvas and paint columns of cards on it. An empty column is an outline.
 * @param {HTMLCanvasElement} canvas
 * @param {string[][]} columns  Faces from the bottom up; "" lies face down.
 * @param {number} cardWidth
 */
export function drawColumns(canvas, columns, cardWidth) {
  drawPicture(canvas, columns, cardWidth, currentStyle());
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {string} back
 * @param {number} cardWidth
 */
export function drawBack(canvas, back, cardWidth) {
  drawPicture(canvas, [[""]], cardWidth, { ...currentStyle(), back });
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {string[][]} columns
 * @param {number} cardWidth
 * @param {import("./paper.js").Style} style
 */
function drawPicture(canvas, columns, cardWidth, style) {
  const size = cardSize(cardWidth);
  const margin = Math.ceil(shadowReach(cardWidth));
  const pitch = Math.round(cardWidth * 1.2);
  const homes = columns.map((_, index) => ({ ...size, x: margin + index * pitch, y: margin }));
  const stacks = columns.map((faces, index) => {
    const cards = faces.map((face) => ({ face }));
    return stack(cards, homes[index], size, Number.POSITIVE_INFINITY);
  });
  const width = (columns.length - 1) * pitch + cardWidth + 2 * margin;
  const height = Math.max(margin, ...stacks.flat().map((box) => box.y)) + size.height + margin;
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  canvas.style.width = `${width}px`;
  canvas.style.aspectRatio = `${width} / ${height}`;

  const pen = penOf(canvas);
  columns.forEach((faces, index) => {
    for (const [row, { x, y }] of (faces.length ? stacks[index] : [homes[index]]).entries()) {
      pen.resetTransform();
      pen.scale(devicePixelRatio, devicePixelRatio);
      pen.translate(x, y);
      const face = faces.at(row);
      if (face === undefined) drawGap(pen, size);
      else drawPaper(pen, face ? "plain" : "back", size, style);
      if (face) drawFace(pen, face, size, { ...style, indexOnly: row < faces.length - 1 ? 1 : undefined });
    }
  });
}

/** @type {(pen: CanvasRenderingContext2D, size: import("../layout.js").CardSize) => void} */
function drawGap(pen, { width, height }) {
  pen.beginPath();
  pen.roundRect(0, 0, width, height, 4);
  pen.strokeStyle = "#8fa39a";
  pen.lineWidth = 1.5;
  pen.stroke();
}
