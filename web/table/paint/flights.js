// The cards that are off the table. Each has a little canvas of its own, which the browser moves without painting.

import { HELD_Z } from "../motion/choreography.js";
import { inSight } from "./cards.js";
import { penOf } from "./paper.js";

/** @import { Sprite } from "../motion/sprite.js" */
/** @typedef {{ canvas: HTMLCanvasElement, painted: string, placed: string, z: number }} Layer */

export class Flights {
  /** @type {Map<Sprite, Layer>} */
  #layers = new Map();
  /** @type {Layer[]} */
  #spare = [];
  #root;
  #deck;

  /**
   * @param {HTMLElement} element
   * @param {import("./deck.js").Deck} deck
   */
  constructor(element, deck) {
    // These canvases come and go. Kept out of the document, they leave the table's own as the one that a selector
    // finds.
    this.#root = element.attachShadow({ mode: "closed" });
    this.#deck = deck;
  }

  /** Drop every canvas, so that all is painted anew. */
  forget() {
    this.#root.replaceChildren();
    this.#layers.clear();
    this.#spare = [];
  }

  /** @param {Sprite[]} sprites */
  show(sprites) {
    const seen = inSight(sprites, this.#deck.size);
    const wanted = new Set(seen.map(({ sprite }) => sprite));
    for (const [sprite, layer] of this.#layers) {
      if (wanted.has(sprite)) continue;
      layer.canvas.hidden = true;
      this.#layers.delete(sprite);
      this.#spare.push(layer);
    }
    for (const { sprite, look } of seen) {
      const layer = this.#layers.get(sprite) ?? this.#takeLayer(sprite);
      this.#paint(layer, look);
      this.#place(layer, sprite);
    }
  }

  /** @param {Sprite} sprite */
  #takeLayer(sprite) {
    const layer = this.#spare.pop() ?? { canvas: this.#newCanvas(), painted: "", placed: "", z: -1 };
    layer.canvas.hidden = false;
    this.#layers.set(sprite, layer);
    return layer;
  }

  #newCanvas() {
    const { size, density } = this.#deck;
    const canvas = Object.assign(document.createElement("canvas"), this.#deck.extent(size.width));
    canvas.part.add("card");
    canvas.style.width = `${canvas.width / density}px`;
    canvas.style.height = `${canvas.height / density}px`;
    return this.#root.appendChild(canvas);
  }

  /** @type {(layer: Layer, look: import("./deck.js").Look) => void} */
  #paint(layer, look) {
    const painted = `${look.face} ${look.dim} ${look.indexOnly}`;
    if (painted === layer.painted) return;
    layer.painted = painted;
    const pen = penOf(layer.canvas);
    pen.clearRect(0, 0, layer.canvas.width, layer.canvas.height);
    this.#deck.stamp(pen, look, { x: 0, y: 0, width: this.#deck.size.width });
  }

  /** @type {(layer: Layer, sprite: Sprite) => void} */
  #place(layer, { pose, breadth, sway }) {
    const { size, density, margin } = this.#deck;
    const { canvas } = layer;
    const scale = pose.width / size.width;
    // A canvas is scaled about its middle, and is sharp only on whole device pixels.
    const x = (Math.round((pose.x + sway * size.width + ((scale - 1) * size.width) / 2) * density) - margin) / density;
    const y = (Math.round((pose.y + ((scale - 1) * size.height) / 2) * density) - margin) / density;
    const placed = `translate(${x}px,${y}px) rotate(${pose.angle ?? 0}rad) scale(${scale * breadth},${scale})`;
    if (placed !== layer.placed) canvas.style.transform = layer.placed = placed;
    if (pose.z === layer.z) return;
    layer.z = pose.z;
    canvas.style.zIndex = String(pose.z);
    canvas.part.toggle("held", pose.z >= HELD_Z);
  }
}
