// The four suits, as paths: phones turn the characters into emoji.

/** Each fills a square of 100 about the origin. @type {Record<string, Path2D>} */
const SHAPES = {
  S: new Path2D(
    "M0-50C10-32 45-13 45 12C45 36 15 41 4 23C5 36 9 44 18 50H-18C-9 44-5 36-4 23C-15 41-45 36-45 12C-45-13-10-32 0-50Z",
  ),
  H: new Path2D("M0 48C-12 28-48 6-48-20C-48-52-8-55 0-25C8-55 48-52 48-20C48 6 12 28 0 48Z"),
  D: new Path2D("M0-51Q17-22 41 0Q17 22 0 51Q-17 22-41 0Q-17-22 0-51Z"),
  C: new Path2D(
    "M-7-1C-34-19-22-50 0-50C22-50 34-19 7-1C30-20 51-6 50 13C49 37 15 43 4 16C4 34 9 44 18 50H-18C-9 44-4 34-4 16" +
      "C-15 43-49 37-50 13C-51-6-30-20-7-1Z",
  ),
};

/** @type {Record<string, string>} */
const TWO_COLOURS = { S: "#15191f", H: "#bd0f2a", D: "#bd0f2a", C: "#15191f" };
/** @type {Record<string, string>} */
const FOUR_COLOURS = { ...TWO_COLOURS, D: "#0f4fc0", C: "#06662c" };

/** @type {(suit: string, fourColour: boolean) => string} */
export const suitColour = (suit, fourColour) => (fourColour ? FOUR_COLOURS : TWO_COLOURS)[suit];

/**
 * Fill a suit's sign about a point. A negative size turns it upside down.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} suit
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
export function drawSuit(pen, suit, x, y, size) {
  pen.save();
  pen.translate(x, y);
  pen.scale(size / 100, size / 100);
  pen.fill(SHAPES[suit]);
  pen.restore();
}
