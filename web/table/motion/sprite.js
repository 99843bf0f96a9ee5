// One card: where it belongs, and what it has yet to do to get there. The browser plays that (paint/flight.js).

import { paced } from "../../settings.js";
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

/** @typedef {{ dim?: boolean, linked?: boolean }} Paper  It cannot move; it goes on the run of the card beneath. */

/**
 * @typedef {object} Leg
 * @property {Pose} from
 * @property {Pose} to
 * @property {number} start
 * @property {number} duration
 * @property {number} [began]  When it really set off.
 * @property {string} [was]  The face that the card shows until it sets off. Then its own comes up, edge first.
 * @property {boolean} [closes]  The card goes up on its edge, to be turned by the next leg.
 * @property {Pose[]} [path]  Poses at even steps, in place of the straight line.
 * @property {boolean} [isDance]  It is no part of the game.
 */

/** Added to the z of a card that is off the table. */
export const AIRBORNE = 10_000;
const CLOSING_MS = 90;
const TURN_MS = 220;
const SHAKE_MS = 320;
const SHAKE = [0, 0.11, -0.09, 0.07, -0.05, 0.03, -0.01, 0];

/** @type {(a: Pose, b: Pose) => boolean} */
const samePlace = (a, b) => a.x === b.x && a.y === b.y && a.width === b.width && a.z === b.z;

export class Sprite {
  /** The first is under way. @type {Leg[]} */
  legs = [];

  /**
   * @param {Pose} pose  Where it is once its legs are done.
   * @param {string} face
   * @param {Paper} paper
   */
  constructor(pose, face, paper) {
    this.pose = pose;
    this.face = face;
    this.paper = paper;
  }

  /** When it gets there; 0 if it is there. */
  get arrival() {
    const last = this.legs.at(-1);
    return last ? last.start + last.duration : 0;
  }

  /** Whether it has yet to set off. @param {number} now */
  waits(now) {
    return this.legs[0]?.start > now;
  }

  /** Be there at once. @param {Pose} pose */
  put(pose) {
    this.pose = pose;
    this.legs = [];
  }

  /** Head for a place from wherever it is, unless it is on its way there. @type {(to: Pose, start: number) => void} */
  send(to, start) {
    if (samePlace(this.pose, to)) return this.sendOn(to, start);
    // A place that has only shifted a little is no reason to get there sooner.
    const left = this.legs[0]?.began ? this.legs[0].start + this.legs[0].duration - start : 0;
    this.legs = [];
    this.sendOn(to, start);
    this.legs[0].duration = Math.max(this.legs[0].duration, left);
  }

  /** Go on to a place after the legs already planned. @type {(to: Pose, start: number) => void} */
  sendOn(to, start) {
    const distance = Math.hypot(to.x - this.pose.x, to.y - this.pose.y);
    if (!samePlace(this.pose, to)) this.plan(start, paced(clamp(130, 110 + 11 * Math.sqrt(distance), 380)), { to });
    this.pose = to;
  }

  /** A card that is dealt turns once it has landed. One that goes back to the stock, or only shifts, turns as it sets off.
   * @type {(face: string, start: number) => void} */
  turnTo(face, start) {
    if (face === this.face) return;
    const last = this.legs.at(-1);
    const isAboutToMove = last && !last.began && !last.path && last.start >= start;
    const setsOff = isAboutToMove && (!face || last.from.z === last.to.z);
    if (!setsOff) this.plan(start, paced(CLOSING_MS), { closes: true });
    const leg = setsOff ? last : this.plan(start, paced(TURN_MS));
    leg.was ??= this.face;
    this.face = face;
  }

  /** @param {number} now */
  shake(now) {
    const { pose } = this;
    this.plan(now, SHAKE_MS, { path: SHAKE.map((share) => ({ ...pose, x: pose.x + share * pose.width })) });
  }

  /** Add a leg, which by itself goes nowhere. @type {(start: number, duration: number, more?: Partial<Leg>) => Leg} */
  plan(start, duration, more) {
    const leg = { from: this.pose, to: this.pose, start: Math.max(start, this.arrival), duration, ...more };
    this.legs.push(leg);
    return leg;
  }
}
