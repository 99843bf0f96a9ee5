// A card is its paper, with a shadow, and the print on it. They are drawn apart so that all faces share one paper.

import { breakHeight } from "../layout.js";
import { drawBackPrint } from "./backs.js";

/** @import { CardSize } from "../layout.js" */
/** @import { Paper } from "../motion/sprite.js" */
/** @typedef {{ back: string, fourColour: boolean, dark: boolean, dim: boolean }} Style */

const TINTS = {
  light: { plain: "#fffefa", dim: "#ebece6", back: "#fffefa" },
  dark: { plain: "#f0ede4", dim: "#dadad3", back: "#d5d3ca" },
};
/** What the first card of a run casts on the card beneath it. Black would run together with the black cards' print. */
const SHADE = "rgb(60 92 80 / 0.5)";

/** @param {number} width */
export const cornerRadius = (width) => Math.max(2, width * 0.085);

/** How far a card's shadow reaches. @param {number} width */
export const shadowReach = (width) => 3 + width * 0.04;

/** @type {(canvas: HTMLCanvasElement, options?: CanvasRenderingContext2DSettings) => CanvasRenderingContext2D} */
export function penOf(canvas, options) {
  const pen = canvas.getContext("2d", options);
  if (!pen) throw new Error("This browser cannot draw on a canvas");
  return pen;
}

/**
 * Draw a blank card, or a card's back, with its top left corner at the origin. The cards of a run melt into one block,
 * with a hairline between them, and a shadow sets its first card off from what lies beneath.
 * @param {CanvasRenderingContext2D} pen
 * @param {Paper & { face: string }} card
 * @param {CardSize} size
 * @param {Style} style
 */
export function drawPaper(pen, { face, dim, linked }, size, style) {
  const { width, height } = size;
  const radius = cornerRadius(width);
  const reach = shadowReach(width);
  /** @type {(colour: string, top: number) => void} */
  const fill = (colour, top) => {
    pen.fillStyle = colour;
    pen.beginPath();
    pen.roundRect(0, top, width, height - top, radius);
    pen.fill();
  };
  const tints = style.dark ? TINTS.dark : TINTS.light;
  const faceTint = dim && style.dim ? tints.dim : tints.plain;
  const tint = face ? faceTint : tints.back;
  pen.save();
  if (face && !linked) fill(SHADE, -breakHeight(width));
  pen.beginPath();
  pen.rect(-reach, linked ? radius : -reach, width + 2 * reach, height + 2 * reach);
  pen.clip();
  pen.shadowColor = "rgb(10 40 28 / 0.5)";
  pen.shadowBlur = reach * 0.45 * pen.getTransform().a;
  fill(tint, 0);
  pen.restore();
  if (!face) drawBackPrint(pen, style.back, size);
  if (!linked) return;
  fill(tint, 0);
  pen.fillStyle = "rgb(60 70 60 / 0.1)";
  pen.fillRect(radius, 0, width - 2 * radius, 0.8);
}
