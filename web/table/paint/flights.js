// Which cards are off the table's canvas, and the little canvases that they use.

import { release } from "../../ui/dom.js";
import { pileOf } from "../motion/choreography.js";
import { AIRBORNE } from "../motion/sprite.js";
import { Flight } from "./flight.js";

/** @import { Sprite } from "../motion/sprite.js" */

/** Enough for a deal or a run. Those of a new game or a win are let go. */
const MOST_SPARE = 16;

/** @param {Sprite} sprite */
const standing = ({ face, legs: [leg] }) => ((leg.was ?? face) ? leg.from.z : leg.start);

export class Flights {
  /** @type {Map<Sprite, Flight>} */
  #aloft = new Map();
  /** @type {HTMLCanvasElement[]} */
  #spare = [];
  #root;
  #deck;
  #onStep;

  /**
   * @param {HTMLElement} element
   * @param {import("./deck.js").Deck} deck
   * @param {() => void} onStep  Called when a card has come to rest, or is ready for its next leg.
   */
  constructor(element, deck, onStep) {
    // These canvases come and go. Kept out of the document, they leave the table's own as the one that a selector
    // finds.
    this.#root = element.attachShadow({ mode: "closed" });
    this.#deck = deck;
    this.#onStep = onStep;
  }

  /** Drop every canvas, so that all is painted anew. */
  forget() {
    for (const sprite of this.#aloft.keys()) this.#land(sprite);
    for (const canvas of this.#spare.splice(0)) release(canvas);
  }

  /**
   * Lift the cards that move or are held. They rejoin the table's canvas together when all is still, because every
   * change to that canvas costs a copy of the whole of it.
   * @param {Sprite[]} sprites
   * @param {number} now
   * @returns {Sprite[]} Those that lie on the table.
   */
  show(sprites, now) {
    const isStill = !sprites.some((sprite) => sprite.legs.length);
    /** The lowest lifted card of each pile: what lies on it must stay over it. @type {number[]} */
    const lowest = [];
    for (const sprite of sprites) {
      const { pose } = sprite;
      if (!(sprite.legs.length || pose.z >= AIRBORNE || (!isStill && this.#aloft.has(sprite)))) continue;
      lowest[pileOf(pose)] = Math.min(pose.z, lowest[pileOf(pose)] ?? pose.z);
    }
    const isUp = (/** @type {Sprite} */ { pose }) => pose.z >= lowest[pileOf(pose)];
    // One card stands for all that wait in a pile, so a deal is set going a card at a time. Of backs, the last will do.
    const waiting = sprites.filter((sprite) => sprite.waits(now)).sort((a, b) => standing(a) - standing(b));
    const tops = new Map(waiting.map((sprite) => [`${sprite.legs[0].from.x} ${sprite.legs[0].from.y}`, sprite]));
    const buried = new Set(waiting);
    for (const top of tops.values()) buried.delete(top);

    const wanted = new Set(sprites.filter((one) => isUp(one) && (!buried.has(one) || this.#aloft.has(one))));
    for (const sprite of this.#aloft.keys()) if (!wanted.has(sprite)) this.#land(sprite);
    for (const sprite of wanted) (this.#aloft.get(sprite) ?? this.#lift(sprite)).update(now);
    return sprites.filter((sprite) => !isUp(sprite));
  }

  /** @param {Sprite} sprite */
  #lift(sprite) {
    const flight = new Flight(sprite, this.#spare.pop() ?? this.#newCanvas(), this.#deck, this.#onStep);
    flight.canvas.style.visibility = "";
    this.#aloft.set(sprite, flight);
    return flight;
  }

  /** @param {Sprite} sprite */
  #land(sprite) {
    const flight = /** @type {Flight} */ (this.#aloft.get(sprite));
    this.#aloft.delete(sprite);
    flight.stop();
    flight.canvas.style.visibility = "hidden";
    if (this.#spare.length < MOST_SPARE) this.#spare.push(flight.canvas);
    else release(flight.canvas);
  }

  #newCanvas() {
    const { size, density } = this.#deck;
    const canvas = Object.assign(document.createElement("canvas"), this.#deck.extent(size.width));
    canvas.part.add("card");
    canvas.style.width = `${canvas.width / density}px`;
    canvas.style.height = `${canvas.height / density}px`;
    return this.#root.appendChild(canvas);
  }
}
