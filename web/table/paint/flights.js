// The cards that are off the table's canvas. Each has a little one, which Web Animations move on the compositor.

import { release } from "../../ui/dom.js";
import { flyingZ, HELD_Z, pileOf } from "../motion/choreography.js";
import { AIRBORNE } from "../motion/sprite.js";
import { lookOf, nameOf } from "./cards.js";

/** @import { Leg, Pose, Sprite } from "../motion/sprite.js" */
/** @typedef {{ canvas: HTMLCanvasElement, leg?: Leg, animation?: Animation, painted?: string, placed?: Pose }} Flight */

/** Enough for a deal or a run. Those of a new game or a win are let go. */
const MOST_SPARE = 16;
const EASE_OUT = "cubic-bezier(0.33, 1, 0.67, 1)";
/** A movement begins this far along, so that its very first frame shows it. */
const HEAD_START_MS = 12;

/** @param {Sprite} sprite */
const standing = ({ face, legs: [leg] }) => ((leg.was ?? face) ? leg.from.z : leg.start);

export class Flights {
  /** @type {Map<Sprite, Flight>} */
  #aloft = new Map();
  /** @type {HTMLCanvasElement[]} */
  #spare = [];
  /** The canvases of cards that the table's canvas has just taken over. @type {HTMLCanvasElement[]} */
  #landed = [];
  #root;
  #deck;
  #onStep;

  /**
   * @param {ShadowRoot} root
   * @param {import("./deck.js").Deck} deck
   * @param {() => void} onStep  Called when `show` should be called again in the next frame.
   */
  constructor(root, deck, onStep) {
    this.#root = root;
    this.#deck = deck;
    this.#onStep = onStep;
  }

  /** Drop every canvas, so that all is painted anew. */
  forget() {
    for (const [sprite, flight] of this.#aloft) this.#land(sprite, flight);
    this.#hideLanded();
    for (const canvas of this.#spare.splice(0)) release(canvas);
  }

  /**
   * Lift the cards that move or are held. They rejoin the table's canvas together when all is still, because every
   * change to that canvas costs a copy of the whole of it.
   * @type {(sprites: Sprite[], now: number) => Sprite[]} Gives those that lie on the table.
   */
  show(sprites, now) {
    this.#hideLanded();
    const isStill = !sprites.some((sprite) => sprite.legs.length);
    /** The lowest lifted card of each pile: what lies on it must stay over it. @type {number[]} */
    const lowest = [];
    for (const sprite of sprites) {
      const { pose, legs } = sprite;
      if (!(legs.length || pose.z >= AIRBORNE || (!isStill && this.#aloft.has(sprite)))) continue;
      lowest[pileOf(pose)] = Math.min(pose.z, lowest[pileOf(pose)] ?? pose.z);
    }
    const isUp = (/** @type {Sprite} */ { pose }) => pose.z >= lowest[pileOf(pose)];
    // One card stands for all that wait in a pile, so a deal is set going a card at a time. Of backs, the last will do.
    const waiting = sprites.filter((sprite) => sprite.waits(now)).sort((a, b) => standing(a) - standing(b));
    const tops = new Map(waiting.map((sprite) => [`${sprite.legs[0].from.x} ${sprite.legs[0].from.y}`, sprite]));
    const buried = new Set(waiting);
    for (const top of tops.values()) buried.delete(top);

    const wanted = new Set(sprites.filter((one) => isUp(one) && (!buried.has(one) || this.#aloft.has(one))));
    for (const [sprite, flight] of this.#aloft) if (!wanted.has(sprite)) this.#land(sprite, flight);
    for (const sprite of wanted) {
      const flight = this.#aloft.get(sprite) ?? this.#lift(sprite);
      const [leg] = sprite.legs;
      // A card that is sent elsewhere in mid-air does not wait.
      if (leg !== flight.leg && (flight.leg || !sprite.waits(now))) this.#travel(sprite, flight);
      if (!flight.leg) {
        // A card that stands on its edge stays so only until its next leg, or until that leg is dropped.
        flight.animation?.cancel();
        this.#place(flight, leg?.from ?? sprite.pose);
      }
      this.#paint(sprite, flight);
    }
    return sprites.filter((sprite) => !isUp(sprite));
  }

  /** @type {(sprite: Sprite) => Flight} */
  #lift(sprite) {
    const { size, density } = this.#deck;
    const extent = this.#deck.extent(size.width);
    const canvas = this.#spare.pop() ?? this.#root.appendChild(Object.assign(document.createElement("canvas"), extent));
    canvas.part.add("card");
    canvas.style.cssText = `width:${extent.width / density}px;height:${extent.height / density}px`;
    const flight = { canvas };
    this.#aloft.set(sprite, flight);
    return flight;
  }

  /** @type {(sprite: Sprite, flight: Flight) => void} */
  #land(sprite, { canvas, animation, placed }) {
    this.#aloft.delete(sprite);
    animation?.cancel();
    this.#landed.push(canvas);
    // The table's canvas may reach the screen a frame late, and the card must not blink meanwhile.
    const liesInPlace = !sprite.legs.length && placed?.x === sprite.pose.x && placed.y === sprite.pose.y;
    if (liesInPlace) this.#onStep();
    else canvas.style.visibility = "hidden";
  }

  #hideLanded() {
    for (const canvas of this.#landed.splice(0)) {
      canvas.style.visibility = "hidden";
      if (this.#spare.length < MOST_SPARE) this.#spare.push(canvas);
      else release(canvas);
    }
  }

  /** Set the sprite's first leg going, in place of any other. @type {(sprite: Sprite, flight: Flight) => void} */
  #travel({ legs }, flight) {
    const [leg] = legs;
    const midway = leg && flight.animation?.playState === "running" && getComputedStyle(flight.canvas);
    /** @type {Record<string, string> | false} */
    const from = midway && { translate: midway.translate, rotate: midway.rotate, scale: midway.scale };
    flight.animation?.cancel();
    flight.leg = leg;
    if (!leg) return;
    const { to, duration, path } = leg;
    this.#place(flight, leg.from.z !== to.z ? { ...to, z: flyingZ(to) } : to);
    const first = from || this.#styleOf(leg.from);
    const last = this.#styleOf(to);
    const opening = "was" in leg ? [{ scale: last.scale, offset: 0.5 }] : [];
    if (opening.length) first.scale = `0 ${this.#styleOf(leg.from).scale}`;
    // Each property that is animated costs something, even one that stays the same.
    const changing = Object.entries(first).filter(([name, value]) => name === "translate" || value !== last[name]);
    const frames = path?.map((pose) => this.#styleOf(pose)) ?? [{ ...Object.fromEntries(changing), offset: 0 }];
    // When the pictures change, a card gets a new flight, which goes on from where the old one was.
    leg.began ??= performance.now() - HEAD_START_MS;
    const timing = { delay: leg.began - performance.now(), duration, easing: path ? "linear" : EASE_OUT };
    flight.animation = leg.closes
      ? flight.canvas.animate({ scale: `0 ${last.scale}` }, { ...timing, easing: "ease-in", fill: "forwards" })
      : flight.canvas.animate([...frames, ...opening], timing);
    flight.animation.onfinish = () => {
      if (legs[0] === leg) legs.shift();
      if (flight.leg === leg) delete flight.leg;
      this.#onStep();
    };
  }

  /** @type {(sprite: Sprite, flight: Flight) => void} */
  #paint({ legs, pose, paper, face }, flight) {
    const shown = Math.max((legs[0]?.from ?? pose).shown, flight.leg?.to.shown ?? 0);
    const { width } = flight.leg?.to ?? legs[0]?.from ?? pose;
    const faceShown = legs.find((leg) => "was" in leg && !leg.began)?.was ?? face;
    const look = lookOf(faceShown, paper, { width, shown }, this.#deck.size);
    if (nameOf(look) === flight.painted) return;
    flight.painted = nameOf(look);
    flight.canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(this.#deck.bitmap(look));
  }

  /** @type {(flight: Flight, pose: Pose) => void} */
  #place(flight, pose) {
    if (pose === flight.placed) return;
    flight.placed = pose;
    Object.assign(flight.canvas.style, this.#styleOf(pose), { zIndex: pose.z });
    flight.canvas.part.toggle("held", pose.z >= HELD_Z);
  }

  /** @type {(pose: Pose) => Record<string, string>} */
  #styleOf({ x, y, width, angle = 0 }) {
    const { size, density, margin } = this.#deck;
    const scale = width / size.width;
    // A canvas is scaled about its middle, and is sharp only on whole device pixels.
    const snapped = (/** @type {number} */ place) => (Math.round(place * density) - margin) / density;
    const left = snapped(x + ((scale - 1) * size.width) / 2);
    const top = snapped(y + ((scale - 1) * size.height) / 2);
    return { translate: `${left}px ${top}px`, rotate: angle ? `${angle}rad` : "none", scale: String(scale) };
  }
}
