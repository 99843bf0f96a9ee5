// A card is its paper, with a shadow, and the print on it. They are drawn apart so that all faces share one paper.

import { drawBackPrint } from "./backs.js";

/** @import { CardSize } from "../layout.js" */
/** @typedef {"plain" | "dim" | "back"} Paper  `dim` is for a card that cannot move. */
/** @typedef {{ back: string, fourColour: boolean, dark: boolean }} Style */

const TINTS = {
  light: { plain: "#fffefa", dim: "#d8dad2", back: "#fffefa" },
  dark: { plain: "#f0ede4", dim: "#c3c5bb", back: "#d5d3ca" },
};

/** @param {number} width */
export const cornerRadius = (width) => Math.max(2, width * 0.085);

/** How far a card's shadow reaches. @param {number} width */
export const shadowReach = (width) => 2 + width * 0.03;

/** @type {(canvas: HTMLCanvasElement, options?: CanvasRenderingContext2DSettings) => CanvasRenderingContext2D} */
export function penOf(canvas, options) {
  const pen = canvas.getContext("2d", options);
  if (!pen) throw new Error("This browser cannot draw on a canvas");
  return pen;
}

/**
 * Draw a blank card, or a card's back, with its top left corner at the origin.
 * @param {CanvasRenderingContext2D} pen
 * @param {Paper} paper
 * @param {CardSize} size
 * @param {Style} style
 */
export function drawPaper(pen, paper, size, { back, dark }) {
  const outline = new Path2D();
  outline.roundRect(0, 0, size.width, size.height, cornerRadius(size.width));
  pen.save();
  pen.shadowColor = "rgb(0 0 0 / 0.5)";
  pen.shadowBlur = shadowReach(size.width) * 0.6 * pen.getTransform().a;
  pen.fillStyle = TINTS[dark ? "dark" : "light"][paper];
  pen.fill(outline);
  pen.restore();
  if (paper === "back") drawBackPrint(pen, back, size);
  pen.strokeStyle = "rgb(0 0 0 / 0.22)";
  pen.lineWidth = 0.6;
  pen.stroke(outline);
}
