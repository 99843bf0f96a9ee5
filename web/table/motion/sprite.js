// One card: where it belongs, and what it has yet to do to get there. The browser plays that (paint/flight.js).

import { clamp } from "../geometry.js";

/**
 * @typedef {object} Pose
 * @property {number} x
 * @property {number} y
 * @property {number} width
 * @property {number} z
 * @property {number} shown  The height that no other card covers; infinity if that is all of it.
 * @property {number} [angle]
 */

/**
 * @typedef {object} Leg
 * @property {Pose} from
 * @property {Pose} to
 * @property {number} start
 * @property {number} duration
 * @property {number} [began]  When it really set off.
 * @property {boolean} [opens]  The card waits face down, and comes up edge first as it leaves.
 * @property {Pose[]} [dance]  Poses at even steps, in place of the straight line.
 */

/** Added to the z of a card that is off the table. */
export const AIRBORNE = 10_000;
const TURN_DELAY_MS = 40;

/** @type {(a: Pose, b: Pose) => boolean} */
const samePlace = (a, b) => a.x === b.x && a.y === b.y && a.width === b.width && a.z === b.z;

export class Sprite {
  /** The first is under way. @type {Leg[]} */
  legs = [];
  /** The face that it still shows, and when it turns to its own. @type {{ from: string, start: number } | null} */
  turn = null;
  shakes = false;

  /**
   * @param {Pose} pose  Where it is once its legs are done.
   * @param {string} face
   * @param {boolean} dim
   */
  constructor(pose, face, dim) {
    this.pose = pose;
    this.face = face;
    this.dim = dim;
    /** Whether it is dimmed from the next time that cards leave the table or land. */
    this.willDim = dim;
  }

  /** When it gets there; 0 if it is there. */
  get arrival() {
    return this.legs.reduce((_, { start, duration }) => start + duration, 0);
  }

  get moving() {
    return this.legs.length > 0 || this.busy;
  }

  /** Moving as part of the game, which a celebration is not. */
  get busy() {
    return this.legs.some((leg) => !leg.dance) || this.turn !== null || this.shakes;
  }

  /** Whether it has yet to set off. @param {number} now */
  waits(now) {
    return this.legs.length > 0 && this.legs[0].start > now;
  }

  /** Be there at once. @param {Pose} pose */
  put(pose) {
    this.pose = pose;
    this.legs = [];
  }

  /** Head for a place from wherever it is, unless it is on its way there. @type {(to: Pose, start: number) => void} */
  send(to, start) {
    if (!samePlace(this.pose, to)) this.legs = [];
    this.sendOn(to, start);
  }

  /** Go on to a place after the legs already planned. @type {(to: Pose, start: number) => void} */
  sendOn(to, start) {
    const from = this.pose;
    this.pose = to;
    if (samePlace(from, to)) return;
    const duration = clamp(130, 110 + 11 * Math.sqrt(Math.hypot(to.x - from.x, to.y - from.y)), 380);
    this.legs.push({ from, to, start: Math.max(start, this.arrival), duration });
  }

  /** Leave a dance and go home. @param {number} now */
  stopDancing(now) {
    if (!this.legs.some((leg) => leg.dance)) return;
    this.legs = [{ from: { ...this.pose, z: AIRBORNE }, to: this.pose, start: now, duration: 250 }];
  }

  /** @type {(face: string, now: number) => void} */
  turnTo(face, now) {
    if (face === this.face) return;
    const from = this.turn?.from ?? this.face;
    const opens = !from && this.waits(now);
    if (opens) this.legs[0].opens = true;
    this.turn =
      face === from || opens ? null : { from, start: Math.max(now, this.legs[0]?.start ?? 0) + TURN_DELAY_MS };
    this.face = face;
  }
}
