// One card in motion. It is told where to go and when, and knows where it is at any moment.

import { clamp, mix } from "../geometry.js";

/** @typedef {{ x: number, y: number, width: number, z: number, angle?: number }} Pose */

/**
 * @typedef {object} Leg
 * @property {Pose} to
 * @property {number} start
 * @property {number} end
 * @property {boolean} flies  It passes over the cards that lie still.
 * @property {Pose} [from]  Wherever the card is when the leg starts.
 * @property {(progress: number) => Pose} [dance]  A path of its own, in place of the straight line.
 */

/** Added to the z of a card that is off the table. */
export const AIRBORNE = 10_000;
const TURN_MS = 190;
const SHAKE_MS = 320;

/** @type {(a: Pose, b: Pose) => boolean} */
const samePlace = (a, b) => a.x === b.x && a.y === b.y && a.width === b.width && a.z === b.z;

/** @type {(from: Pose, to: Pose, share: number) => Pose} */
export const between = (from, to, share) => ({
  x: mix(from.x, to.x, share),
  y: mix(from.y, to.y, share),
  width: mix(from.width, to.width, share),
  angle: mix(from.angle ?? 0, to.angle ?? 0, share),
  z: to.z,
});

export class Sprite {
  /** @type {Leg[]} */
  #legs = [];
  /** @type {{ face: string, start: number } | null} */
  #turn = null;
  /** @type {number | null} */
  #shakenAt = null;
  dim = false;
  /** The share of its width that shows, while it turns. */
  breadth = 1;
  /** How far a shake has it to the side, in card widths. */
  sway = 0;

  /**
   * @param {Pose} pose
   * @param {string} face
   */
  constructor(pose, face) {
    this.pose = pose;
    this.face = face;
  }

  get destination() {
    return this.#legs.at(-1)?.to ?? this.pose;
  }

  /** When it sets off; 0 if it has nowhere to go. */
  get departure() {
    return this.#legs.at(0)?.start ?? 0;
  }

  /** When it gets there; 0 if it is there. */
  get arrival() {
    return this.#legs.at(-1)?.end ?? 0;
  }

  get moving() {
    return this.#legs.length > 0 || this.busy;
  }

  /** Moving as part of the game, which a celebration is not. */
  get busy() {
    return this.#legs.some((leg) => !leg.dance) || this.#turn !== null || this.#shakenAt !== null;
  }

  /** Off the table, or about to be: flying, held or turning over. */
  get lifted() {
    return this.pose.z >= AIRBORNE || this.#turn !== null || this.#legs.some((leg) => leg.flies);
  }

  /** Be there at once. @param {Pose} pose */
  put(pose) {
    this.#legs = [];
    this.pose = pose;
  }

  /** Head for a place from wherever it is, unless it is on its way there. @type {(to: Pose, start: number) => void} */
  send(to, start) {
    if (samePlace(this.destination, to)) return;
    this.#legs = [];
    this.sendOn(to, start);
  }

  /** Go on to a place after the legs already planned. @type {(to: Pose, start: number) => void} */
  sendOn(to, start) {
    const from = this.destination;
    if (samePlace(from, to)) return;
    const distance = Math.hypot(to.x - from.x, to.y - from.y);
    const begins = Math.max(start, this.arrival);
    const duration = clamp(130, 110 + 11 * Math.sqrt(distance), 380);
    this.#legs.push({ to, start: begins, end: begins + duration, flies: from.z !== to.z });
  }

  /** @type {(dance: (progress: number) => Pose, start: number, duration: number) => void} */
  dance(dance, start, duration) {
    this.#legs.push({ to: this.destination, start, end: start + duration, flies: true, dance });
  }

  /** Leave a dance and go home. @param {number} now */
  stopDancing(now) {
    if (!this.#legs.some((leg) => leg.dance)) return;
    const home = this.destination;
    this.#legs = [];
    this.sendOn(home, now);
  }

  /** @type {(face: string, start: number) => void} */
  turnTo(face, start) {
    if (face === (this.#turn?.face ?? this.face)) return;
    this.#turn = face === this.face ? null : { face, start };
    this.breadth = 1;
  }

  /** @param {number} now */
  shake(now) {
    this.#shakenAt = now;
  }

  /** Bring it to where it is at a time. At infinity, all that was planned is done. @param {number} now */
  advance(now) {
    this.#travel(now);
    if (this.#turn && now >= this.#turn.start) {
      const progress = Math.min(1, (now - this.#turn.start) / TURN_MS);
      this.breadth = Math.abs(Math.cos(progress * Math.PI));
      if (progress >= 0.5) this.face = this.#turn.face;
      if (progress === 1) this.#turn = null;
    }
    if (this.#shakenAt !== null) {
      const progress = clamp(0, (now - this.#shakenAt) / SHAKE_MS, 1);
      this.sway = 0.12 * (1 - progress) * Math.sin(progress * 6 * Math.PI);
      if (progress === 1) this.#shakenAt = null;
    }
  }

  /** @param {number} now */
  #travel(now) {
    while (this.#legs.length && now >= this.#legs[0].end) {
      this.pose = this.#legs[0].to;
      this.#legs.shift();
    }
    const leg = this.#legs.at(0);
    if (!leg || now < leg.start) return;
    leg.from ??= this.pose;
    const progress = (now - leg.start) / (leg.end - leg.start);
    const pose = leg.dance?.(progress) ?? between(leg.from, leg.to, 1 - (1 - progress) ** 3);
    this.pose = leg.flies ? { ...pose, z: AIRBORNE + pose.z } : pose;
  }
}
