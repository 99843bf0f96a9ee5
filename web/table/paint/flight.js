// A card that is off the table's canvas. It has a little one of its own, which Web Animations move on the compositor.

import { HELD_Z } from "../motion/choreography.js";
import { AIRBORNE } from "../motion/sprite.js";
import { lookOf } from "./cards.js";

/** @import { Leg, Pose, Sprite } from "../motion/sprite.js" */

const EASE_OUT = "cubic-bezier(0.33, 1, 0.67, 1)";
/** A movement begins this far along, so that its very first frame shows it. */
const HEAD_START_MS = 12;
const OPEN_AT = 0.5;

export class Flight {
  /** @type {Leg | undefined} */
  #leg;
  /** @type {Animation | undefined} */
  #animation;
  /** What the canvas was last given. */
  #painted = "";
  /** @type {Pose | undefined} */
  #placed;
  #sprite;
  #deck;
  #onStep;

  /**
   * @param {Sprite} sprite
   * @param {HTMLCanvasElement} canvas
   * @param {import("./deck.js").Deck} deck
   * @param {() => void} onStep  Called when it has come to rest, or is ready for its next leg.
   */
  constructor(sprite, canvas, deck, onStep) {
    this.canvas = canvas;
    this.#sprite = sprite;
    this.#deck = deck;
    this.#onStep = onStep;
  }

  /** Set going whatever is due. @param {number} now */
  update(now) {
    const { legs, pose } = this.#sprite;
    // A card that is sent elsewhere in mid-air does not wait.
    if (legs[0] !== this.#leg) this.#travel(this.#animation || !this.#sprite.waits(now) ? legs[0] : undefined);
    if (!this.#leg) this.#place(legs[0]?.from ?? pose);
    this.#paint();
  }

  stop() {
    this.#animation?.cancel();
    this.#animation = undefined;
  }

  /** @param {Leg | undefined} leg */
  #travel(leg) {
    const { legs } = this.#sprite;
    const midway = leg && this.#animation && getComputedStyle(this.canvas);
    /** @type {Record<string, string> | undefined} */
    const from = midway && { translate: midway.translate, rotate: midway.rotate, scale: midway.scale };
    this.stop();
    this.#leg = leg;
    if (!leg) return;
    const { to, duration, path } = leg;
    this.#place(leg.isDance || leg.from.z !== to.z ? { ...to, z: to.z + AIRBORNE } : to);
    const [first, last] = [from ?? this.#styleOf(leg.from), this.#styleOf(to)];
    const opening = leg.was === undefined ? [] : [{ scale: last.scale, offset: OPEN_AT }];
    if (opening.length) first.scale = `0 ${this.#styleOf(leg.from).scale}`;
    // Each property that is animated costs something, even one that stays the same.
    const changing = Object.entries(first).filter(([name, value]) => name === "translate" || value !== last[name]);
    const frames = path?.map((pose) => this.#styleOf(pose)) ?? [{ ...Object.fromEntries(changing), offset: 0 }];
    // When the pictures change, a card gets a new flight, which goes on from where the old one was.
    leg.began ??= performance.now() - HEAD_START_MS;
    const timing = { delay: leg.began - performance.now(), duration, easing: path ? "linear" : EASE_OUT };
    this.#animation = this.canvas.animate([...frames, ...opening], timing);
    this.#animation.onfinish = () => {
      if (this.#leg !== leg) return;
      this.stop();
      if (legs[0] === leg) legs.shift();
      this.#onStep();
    };
  }

  #paint() {
    const { legs, pose, dim, face } = this.#sprite;
    const shown = Math.max((legs[0]?.from ?? pose).shown, this.#leg?.to.shown ?? 0);
    const look = lookOf(legs.find((leg) => "was" in leg && !leg.began)?.was ?? face, dim, shown, this.#deck);
    const painted = `${look.face} ${look.dim} ${look.indexOnly}`;
    if (painted === this.#painted) return;
    this.#painted = painted;
    this.canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(this.#deck.bitmap(look));
  }

  /** @param {Pose} pose */
  #place(pose) {
    if (pose === this.#placed) return;
    this.#placed = pose;
    Object.assign(this.canvas.style, this.#styleOf(pose), { zIndex: pose.z });
    this.canvas.part.toggle("held", pose.z >= HELD_Z);
  }

  /** @type {(pose: Pose) => Record<string, string>} */
  #styleOf({ x, y, width, angle = 0 }) {
    const { size, density, margin } = this.#deck;
    const scale = width / size.width;
    // A canvas is scaled about its middle, and is sharp only on whole device pixels.
    const [left, top] = [x + ((scale - 1) * size.width) / 2, y + ((scale - 1) * size.height) / 2].map(
      (place) => (Math.round(place * density) - margin) / density,
    );
    return { translate: `${left}px ${top}px`, rotate: angle ? `${angle}rad` : "none", scale: String(scale) };
  }
}
