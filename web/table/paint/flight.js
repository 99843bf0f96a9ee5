// A card that is off the table's canvas. It has a little one of its own, which Web Animations move on the compositor.

import { HELD_Z } from "../motion/choreography.js";
import { AIRBORNE } from "../motion/sprite.js";
import { lookOf } from "./cards.js";

/** @import { Leg, Pose, Sprite } from "../motion/sprite.js" */

const EASE_OUT = "cubic-bezier(0.33, 1, 0.67, 1)";
/** A movement begins this far along, so that its very first frame shows it. */
const HEAD_START_MS = 12;
const HALF_TURN = { duration: 95, easing: "ease-in" };
const EDGE_ON = { transform: ["scaleX(1)", "scaleX(0)"] };
const OPEN_AT = 0.5;
const SHAKE_MS = 320;
const SHAKE = [0, 11, -9, 7, -5, 3, -1, 0].map((share) => ({ transform: `translateX(${share}%)` }));

export class Flight {
  /** @type {Leg | undefined} */
  #leg;
  /** @type {Sprite["turn"]} */
  #turn = null;
  /** @type {Partial<Record<"travel" | "turn" | "shake", Animation>>} */
  #playing = {};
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
    const sprite = this.#sprite;
    const [leg, turn] = [sprite.legs.at(0), sprite.turn];
    // A card that is sent elsewhere in mid-air does not wait.
    if (leg !== this.#leg) this.#travel(this.#playing.travel || !sprite.waits(now) ? leg : undefined);
    if (!this.#leg) this.#place(leg?.from ?? sprite.pose);
    if (turn !== this.#turn) this.#turnOver(turn && turn.start <= now ? turn : null);
    if (sprite.shakes && !this.#playing.shake) {
      this.#play("shake", SHAKE, { duration: SHAKE_MS }, () => Object.assign(sprite, { shakes: false }));
    }
    this.#paint();
  }

  stop() {
    for (const animation of Object.values(this.#playing)) animation.cancel();
  }

  /** @param {Leg | undefined} leg */
  #travel(leg) {
    const { legs } = this.#sprite;
    const midway = leg && this.#playing.travel && getComputedStyle(this.canvas);
    /** @type {Record<string, string> | undefined} */
    const from = midway && { translate: midway.translate, rotate: midway.rotate, scale: midway.scale };
    this.#cancel("travel");
    this.#leg = leg;
    if (!leg) return;
    const { to, duration, dance } = leg;
    this.#place(dance || leg.from.z !== to.z ? { ...to, z: to.z + AIRBORNE } : to);
    const [first, last] = [from ?? this.#styleOf(leg.from), this.#styleOf(to)];
    if (leg.opens) first.scale = `0 ${first.scale}`;
    // Each property that is animated costs something, even one that stays the same.
    const changing = Object.entries(first).filter(([name, value]) => name === "translate" || value !== last[name]);
    /** @type {Keyframe[]} */
    const frames = dance?.map((pose) => this.#styleOf(pose)) ?? [{ ...Object.fromEntries(changing), offset: 0 }];
    if (leg.opens) frames.push({ scale: last.scale, offset: OPEN_AT });
    // When the pictures change, a card gets a new flight, which goes on from where the old one was.
    leg.began ??= performance.now() - HEAD_START_MS;
    const timing = { delay: leg.began - performance.now(), duration, easing: dance ? "linear" : EASE_OUT };
    this.#play("travel", frames, timing, () => legs[0] === leg && legs.shift());
  }

  /** @param {Sprite["turn"]} turn */
  #turnOver(turn) {
    const sprite = this.#sprite;
    this.#cancel("turn");
    this.#turn = turn;
    if (!turn) return;
    this.#play("turn", EDGE_ON, HALF_TURN, () => {
      if (sprite.turn !== turn) return;
      turn.from = sprite.face;
      this.#paint();
      this.#play("turn", EDGE_ON, { ...HALF_TURN, direction: "reverse" }, () => {
        if (sprite.turn === turn) sprite.turn = null;
      });
    });
  }

  /**
   * @param {"travel" | "turn" | "shake"} name
   * @param {Keyframe[] | PropertyIndexedKeyframes} frames
   * @param {KeyframeAnimationOptions} timing
   * @param {() => void} then
   */
  #play(name, frames, timing, then) {
    // The last frame is held until the page gets round to what follows.
    const animation = this.canvas.animate(frames, { fill: "forwards", ...timing });
    this.#playing[name] = animation;
    animation.onfinish = () => {
      if (this.#playing[name] !== animation) return;
      this.#cancel(name);
      then();
      if (this.#sprite.legs.some((leg) => leg !== this.#leg) || !this.#sprite.moving) this.#onStep();
    };
  }

  /** @param {"travel" | "turn" | "shake"} name */
  #cancel(name) {
    this.#playing[name]?.cancel();
    delete this.#playing[name];
  }

  #paint() {
    const { canvas } = this;
    const { legs, pose, dim, face, turn } = this.#sprite;
    const shown = Math.max((legs[0]?.from ?? pose).shown, this.#leg?.to.shown ?? 0);
    const look = lookOf(legs[0]?.opens && !this.#leg ? "" : (turn?.from ?? face), dim, shown, this.#deck);
    const painted = `${look.face} ${look.dim} ${look.indexOnly}`;
    if (painted === this.#painted) return;
    this.#painted = painted;
    canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(this.#deck.bitmap(look));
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
