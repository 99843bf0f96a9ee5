// Card images, each drawn once and kept until the size, the settings or the theme change.

import { isDark, settings } from "../../settings.js";
import { release } from "../../ui/dom.js";
import { portraitOf } from "./courts.js";
import { drawFace } from "./faces.js";
import { drawPaper, penOf, shadowReach } from "./paper.js";

/**
 * A covered card has `indexOnly`: only its rank and suit are printed, at that share of their size.
 * @typedef {import("../motion/sprite.js").Paper & { face: string, indexOnly?: number }} Look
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
  size = { width: 0, height: 0, strip: 0, large: false };
  /** Device pixels to a CSS pixel. */
  density = 1;
  /** The margin about each image, in device pixels, that holds the card's shadow. */
  margin = 0;

  /** @param {() => void} onChange  Called when cards already painted should be painted again. */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** @type {(size: import("../layout.js").CardSize, density: number) => void} */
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
    const height = (width * this.size.height) / this.size.width;
    const pixels = (/** @type {number} */ length) => Math.round(length * this.density) + 2 * this.margin;
    return { width: pixels(width), height: pixels(height) };
  }

  /**
   * Copy a card's image, pixel for pixel, with its margin's corner at (x, y).
   * @param {CanvasDrawImage} pen  It measures in device pixels.
   * @param {Look} look
   * @param {{ x: number, y: number, width: number, rows?: number }} place  `rows` cuts the card short.
   */
  stamp(pen, look, { x, y, width, rows = Number.POSITIVE_INFINITY }) {
    const { size } = this;
    const { face, dim, linked, indexOnly } = look;
    /** @param {HTMLCanvasElement} image */
    const copy = (image) => {
      const height = Math.min(image.height, rows);
      pen.drawImage(image, 0, 0, image.width, height, x, y, image.width, height);
    };
    const paper = face ? `paper ${dim} ${linked}` : "back";
    copy(this.#image(paper, width, (brush) => drawPaper(brush, look, size, this.#style)));
    if (!face || indexOnly === 0) return;
    /** @param {CanvasRenderingContext2D} brush */
    const print = (brush) => {
      const portrait = indexOnly ? undefined : portraitOf(face, () => this.discard(face));
      drawFace(brush, face, size, { fourColour: this.#style.fourColour, indexOnly, portrait });
    };
    copy(this.#image(`${face} ${indexOnly}`, width, print, indexOnly ? size.strip : undefined));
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

  /** @type {(name: string, width: number, draw: (pen: CanvasRenderingContext2D) => void, top?: number) => HTMLCanvasElement} */
  #image(name, width, draw, top) {
    const key = `${name} ${width}`;
    let image = this.#images.get(key);
    if (!image) {
      const cut = top && { height: this.margin + Math.ceil(top * this.density) };
      image = Object.assign(document.createElement("canvas"), { ...this.extent(width), ...cut });
      const scale = (this.density * width) / this.size.width;
      const pen = penOf(image);
      pen.setTransform(scale, 0, 0, scale, this.margin, this.margin);
      draw(pen);
      this.#images.set(key, image);
    }
    return image;
  }
}
