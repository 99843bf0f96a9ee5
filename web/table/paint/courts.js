// The picture on a court card. King, queen and jack each have a ground of their own colour, and a shape of their own.

/** @type {Record<string, [ground: string, edge: string]>} */
const GROUNDS = { K: ["#fbdf86", "#a87a1c"], Q: ["#f9cfd6", "#b8566b"], J: ["#c9e2f6", "#4b7dab"] };
const PORTRAIT_TALLNESS = 2000 / 1300;
const SKIN = "#ffe9d2";
const INK = "#2a2230";
const EYES = "M-13-1a3.4 3.4 0 1 0 7 0 3.4 3.4 0 1 0-7 0M6-1a3.4 3.4 0 1 0 7 0 3.4 3.4 0 1 0-7 0";
const HEAD = "M-21-18H21V4C21 32-21 32-21 4Z";

/** For a card with no room for a portrait: a bust in a square of 100 about the origin, as colours and paths in turn. */
const BUSTS = /** @type {Record<string, string[][]>} */ ({
  // A tall crown and a beard
  K: [
    ["#a31d2b", "M-50 90V44Q-44 24-20 22H20Q44 24 50 44V90Z"],
    [SKIN, HEAD],
    ["#fff", "M-23-8Q-21 12 0 8Q21 12 23-8Q36 28 0 50Q-36 28-23-8Z"],
    ["#d98f00", "M-25-13-35-46-15-31 0-49 15-31 35-46 25-13Z"],
    [INK, `${EYES}M-7 17H7V20H-7Z`],
  ],
  // Long hair and a tiara
  Q: [
    ["#6b2a12", "M0-33C38-33 26 6 42 26Q46 44 20 44H-20Q-46 44-42 26C-26 6-38-33 0-33Z"],
    ["#7d2f96", "M-36 90V52Q-30 36-10 34L0 46 10 34Q30 36 36 52V90Z"],
    [SKIN, "M0-21Q8-8 20-6V6C18 34-18 34-20 6V-6Q-8-8 0-21Z"],
    ["#ffd34d", "M-17-27-21-42-8-36 0-48 8-36 21-42 17-27Q0-33-17-27Z"],
    [INK, EYES],
    ["#c2182f", "M-7 15Q0 11 7 15Q0 23-7 15Z"],
  ],
  // A flat cap and a feather
  J: [
    ["#1f4f9c", "M-42 90V48Q-36 30-14 28H14Q36 30 42 48V90Z"],
    [SKIN, HEAD],
    ["#fff", "M0 32-20 24-14 42ZM0 32 20 24 14 42Z"],
    ["#d8283a", "M8-26Q14-50 46-48Q42-26 8-26Z"],
    ["#1f4f9c", "M-38-12Q-40-36 0-36Q30-36 27-14Z"],
    [INK, `${EYES}M-7 13Q0 21 7 13Q0 16-7 13Z`],
  ],
});

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} rank
 * @param {import("../geometry.js").Box} box
 * @param {CanvasImageSource | undefined} portrait  Two-headed. A box that is too low for it shows the upper head.
 */
export function drawCourt(pen, rank, { x, y, width, height }, portrait) {
  pen.save();
  pen.beginPath();
  pen.roundRect(x, y, width, height, width * 0.07);
  [pen.fillStyle, pen.strokeStyle] = GROUNDS[rank];
  pen.lineWidth = Math.max(1, width / 50);
  pen.stroke();
  pen.fill();
  pen.clip();
  if (portrait) pen.drawImage(portrait, x, y, width, Math.max(height, width * PORTRAIT_TALLNESS));
  else {
    const scale = Math.min(width, height) / 102;
    pen.transform(scale, 0, 0, scale, x + width / 2, y + height / 2);
    Object.assign(pen, { strokeStyle: INK, lineWidth: 1.8, lineJoin: "round" });
    for (const [colour, outline] of BUSTS[rank]) {
      const path = new Path2D(outline);
      pen.fillStyle = colour;
      pen.fill(path);
      pen.stroke(path);
    }
  }
  pen.restore();
}
