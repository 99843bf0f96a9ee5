// Paints a list of shapes on the canvas, touching only the parts that differ from the list before.

import { release } from "../../ui/dom.js";
import { overlap, union } from "../geometry.js";
import { penOf } from "./paper.js";

/** @import { Box } from "../geometry.js" */

/**
 * @typedef {object} Shape
 * @property {string} key  The same for shapes that look the same.
 * @property {number} z
 * @property {Box} box  Holds all that it paints.
 * @property {(pen: CanvasRenderingContext2D) => void} paint  The pen measures in CSS pixels.
 */

const SETTLED_MS = 2500;

/**
 * Whether Chromium has no graphics processor. It then copies a whole canvas in every frame in which anything
 * on the page moves, unless the canvas is desynchronised; with a graphics processor, that option flickers.
 */
function copiesEveryFrame() {
  const graphics = document.createElement("canvas").getContext("webgl");
  const names = graphics?.getExtension("WEBGL_debug_renderer_info");
  const renderer = names && graphics?.getParameter(names.UNMASKED_RENDERER_WEBGL);
  graphics?.getExtension("WEBGL_lose_context")?.loseContext();
  return !graphics || /swiftshader|llvmpipe|basic render/i.test(renderer);
}

export class Painter {
  /** What the canvas shows; null when that is unknown. @type {Map<string, Shape> | null} */
  #painted = null;
  #canvas;
  #pen;
  density = 1;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {() => void} onLoss  Called when all that was painted is gone.
   */
  constructor(canvas, onLoss) {
    this.#canvas = canvas;
    this.#pen = penOf(canvas);
    canvas.addEventListener("contextrestored", onLoss);
    // Finding out takes too long to be done before the first cards, and a canvas keeps the options that it began with.
    const desynchronise = () => {
      if (!copiesEveryFrame()) return;
      this.#canvas = /** @type {HTMLCanvasElement} */ (canvas.cloneNode());
      this.#pen = penOf(this.#canvas, { desynchronized: true });
      this.#pen.drawImage(canvas, 0, 0);
      this.#canvas.addEventListener("contextrestored", onLoss);
      canvas.before(this.#canvas);
      // The new one takes a frame or two to reach the screen.
      requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(() => release(canvas))));
    };
    if ("userAgentData" in navigator) setTimeout(() => canvas.width && canvas.height && desynchronise(), SETTLED_MS);
  }

  /** Give the canvas one pixel for each of the screen's. */
  fit() {
    const canvas = this.#canvas;
    const box = canvas.getBoundingClientRect();
    const width = Math.round(box.width * devicePixelRatio);
    const height = Math.round(box.height * devicePixelRatio);
    if (width === canvas.width && height === canvas.height && this.density === devicePixelRatio) return;
    this.density = devicePixelRatio;
    Object.assign(canvas, { width, height });
    this.forget();
  }

  /** Paint everything the next time. */
  forget() {
    this.#painted = null;
  }

  /** @param {Shape[]} shapes */
  paint(shapes) {
    const pen = this.#pen;
    const ordered = shapes.toSorted((a, b) => a.z - b.z);
    const next = new Map(shapes.map((shape) => [shape.key, shape]));
    for (const patch of this.#damage(next)) {
      pen.save();
      pen.scale(this.density, this.density);
      pen.beginPath();
      pen.rect(patch.x, patch.y, patch.width, patch.height);
      pen.clip();
      pen.clearRect(patch.x, patch.y, patch.width, patch.height);
      for (const shape of ordered) if (overlap(shape.box, patch)) shape.paint(pen);
      pen.restore();
    }
    this.#painted = next;
  }

  /** Patches, none overlapping another, that cover every shape that came or went. @param {Map<string, Shape>} next */
  #damage(next) {
    const { density } = this;
    const painted = this.#painted;
    if (!painted) return [{ x: 0, y: 0, width: this.#canvas.width / density, height: this.#canvas.height / density }];
    const changed = [...painted.values(), ...next.values()].filter(({ key }) => !painted.has(key) || !next.has(key));
    /** @type {Box[]} */
    const patches = [];
    for (const { box } of changed) {
      let patch = box;
      for (let index = patches.length - 1; index >= 0; index--) {
        if (!overlap(patches[index], patch)) continue;
        patch = union(patch, patches.splice(index, 1)[0]);
        index = patches.length;
      }
      patches.push(patch);
    }
    // A patch that ended inside a device pixel would leave a seam.
    return patches.map(({ x, y, width, height }) => ({
      x: Math.floor(x * density) / density,
      y: Math.floor(y * density) / density,
      width: Math.ceil(width * density + 1) / density,
      height: Math.ceil(height * density + 1) / density,
    }));
  }
}
