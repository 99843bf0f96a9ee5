// A card is its paper, with an edge and a shadow, and the print on it. They are drawn apart so that all faces share one paper.

import { drawBackPrint } from "./backs.js";

/** @import { CardSize } from "../layout.js" */
/** @import { Paper } from "../motion/sprite.js" */
/** @typedef {{ back: string, fourColour: boolean, dark: boolean, dim: boolean }} Style */

const TINTS = {
  light: { plain: "#fffefa", dim: "#e6e7e0", back: "#fffefa" },
  dark: { plain: "#f0ede4", dim: "#d6d6ce", back: "#dddbd2" },
};

/** @param {number} width */
export const cornerRadius = (width) => Math.max(2, width * 0.07);

/** How far a card's shadow reaches. @param {number} width */
export const shadowReach = (width) => 3 + width * 0.05;

/** @type {(canvas: HTMLCanvasElement, options?: CanvasRenderingContext2DSettings) => CanvasRenderingContext2D} */
export function penOf(canvas, options) {
  const pen = canvas.getContext("2d", options);
  if (!pen) throw new Error("This browser cannot draw on a canvas");
  return pen;
}

/**
 * Draw a blank card, or a card's back, with its top left corner at the origin. A card that goes on a run has a lighter
 * edge and shadow than one that begins a run, so that runs can be told apart at a glance.
 * @param {CanvasRenderingContext2D} pen
 * @param {Paper & { face: string }} card
 * @param {CardSize} size
 * @param {Style} style
 */
export function drawPaper(pen, { face, dim, linked }, size, style) {
  const { width, height } = size;
  const tints = style.dark ? TINTS.dark : TINTS.light;
  const faceTint = dim && style.dim ? tints.dim : tints.plain;
  const blur = shadowReach(width) * pen.getTransform().a;
  const edge = Math.min(1, 0.45 + width / 150);
  pen.save();
  pen.beginPath();
  pen.roundRect(edge / 2, edge / 2, width - edge, height - edge, cornerRadius(width));
  pen.fillStyle = face ? faceTint : tints.back;
  pen.shadowColor = "rgb(8 24 18 / 0.24)";
  pen.shadowBlur = blur * 0.62;
  pen.fill();
  if (face && !linked) {
    pen.shadowColor = "rgb(20 50 40 / 0.62)";
    pen.shadowBlur = blur * 0.3;
    pen.shadowOffsetY = -blur * 0.36;
    pen.fill();
  }
  pen.shadowColor = "transparent";
  pen.strokeStyle = linked ? "#b7b9b1" : "#6f766f";
  pen.lineWidth = edge;
  pen.stroke();
  pen.restore();
  if (!face) drawBackPrint(pen, style.back, size);
}
