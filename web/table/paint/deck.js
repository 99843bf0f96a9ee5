// Card images, each drawn once and kept until the size, the settings or the theme change.

import { isDark, settings } from "../../settings.js";
import { release } from "../../ui/dom.js";
import { cardSize, TALLNESS } from "../layout.js";
import { portraitOf } from "./courts.js";
import { drawFace } from "./faces.js";
import { drawPaper, penOf, shadowReach } from "./paper.js";

/** @import { CardSize } from "../layout.js" */
/**
 * A card's `print` is the size that it is designed for, whatever size it is shown at. A covered card may have
 * `indexOnly`: only its rank and suit are printed, in a strip of that height.
 * @typedef {import("../motion/sprite.js").Paper & { face: string, print: CardSize, indexOnly?: number }} Look
 */

/** The style that the settings and the theme ask for. */
export function currentStyle() {
  return { back: settings.back, fourColour: settings.fourColour, dark: isDark(), dim: settings.dim };
}

export class Deck {
  /** @type {Map<string, HTMLCanvasElement>} */
  #images = new Map();
  #style = currentStyle();
  #onChange;
  #sheet = new OffscreenCanvas(0, 0);
  size = cardSize(0);
  /** Device pixels to a CSS pixel. */
  density = 1;
  /** The margin about each image, in device pixels, that holds the card's shadow. */
  margin = 0;

  /** @param {() => void} onChange  Called when cards already painted should be painted again. */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** @type {(size: CardSize, density: number) => void} */
  prepare(size, density) {
    const style = currentStyle();
    if (JSON.stringify([size, density, style]) === JSON.stringify([this.size, this.density, this.#style])) return;
    this.size = size;
    this.density = density;
    this.#style = style;
    this.margin = Math.ceil(shadowReach(size.width) * density);
    Object.assign(this.#sheet, this.extent(size.width));
    this.discard();
  }

  /** The device pixels of the image of a card this wide. @param {number} width */
  extent(width) {
    const pixels = (/** @type {number} */ length) => Math.round(length * this.density) + 2 * this.margin;
    return { width: pixels(width), height: pixels(width * TALLNESS) };
  }

  /**
   * Copy a card's image, pixel for pixel, with its margin's corner at (x, y).
   * @param {CanvasDrawImage} pen  It measures in device pixels.
   * @param {Look} look
   * @param {{ x: number, y: number, width: number, rows?: number }} place  `rows` cuts the card short.
   */
  stamp(pen, look, { x, y, width, rows = Number.POSITIVE_INFINITY }) {
    const { face, print, dim, linked, indexOnly } = look;
    /** @param {HTMLCanvasElement} image */
    const copy = (image) => {
      const height = Math.min(image.height, rows);
      pen.drawImage(image, 0, 0, image.width, height, x, y, image.width, height);
    };
    const paper = face ? `paper ${dim} ${linked}` : "back";
    copy(this.#image(paper, width, print, (brush) => drawPaper(brush, look, print, this.#style)));
    if (!face) return;
    /** @param {CanvasRenderingContext2D} brush */
    const draw = (brush) => {
      const portrait = indexOnly ? undefined : portraitOf(face, () => this.discard(face));
      drawFace(brush, face, print, { fourColour: this.#style.fourColour, indexOnly, portrait });
    };
    copy(this.#image(`${face} ${indexOnly}`, width, print, draw, indexOnly));
  }

  /** A card's image for a canvas of its own. One that is drawn on may be copied anew in every frame. @param {Look} look */
  bitmap(look) {
    const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (this.#sheet.getContext("2d"));
    this.stamp(pen, look, { x: 0, y: 0, width: this.size.width });
    return this.#sheet.transferToImageBitmap();
  }

  /** Drop the images of one face, or all of them, so that they are drawn anew. */
  discard(face = "") {
    for (const [key, image] of this.#images) if (key.startsWith(face) && this.#images.delete(key)) release(image);
    this.#onChange();
  }

  /**
   * @param {string} name
   * @param {number} width
   * @param {CardSize} print
   * @param {(pen: CanvasRenderingContext2D) => void} draw  The pen measures as the print does.
   * @param {number} [top]  If this is given, nothing is drawn lower down.
   */
  #image(name, width, print, draw, top) {
    const key = `${name} ${width} ${print.width}`;
    let image = this.#images.get(key);
    if (!image) {
      const scale = (this.density * width) / print.width;
      const cut = top && { height: this.margin + Math.ceil(top * scale) };
      image = Object.assign(document.createElement("canvas"), { ...this.extent(width), ...cut });
      const pen = penOf(image);
      pen.setTransform(scale, 0, 0, scale, this.margin, this.margin);
      draw(pen);
      this.#images.set(key, image);
    }
    return image;
  }
}
