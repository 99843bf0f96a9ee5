// A hint's ghost: a pale copy of the hinted cards, which travels a few times and stays where they would land.

import { paced } from "../../settings.js";
import { el, release } from "../../ui/dom.js";
import { union } from "../geometry.js";
import { stockBox } from "../layout.js";
import { visiblePart } from "../stack.js";
import { lookOf } from "./cards.js";

/** @import { Board } from "../board.js" */
/** @import { Box } from "../geometry.js" */
/** @typedef {{ faces: string[], from: Box, to: Box[], stays: boolean }} Journey  `to` has each card's place. */

const TRIPS = 3;
const TRIP_MS = 1300;
const WASH = "rgb(255 238 186 / 0.55)";

export class Ghost {
  /** @type {HTMLCanvasElement | undefined} */
  #canvas;
  #shown = "";
  /** @type {Board["hint"]} */
  #hint = null;
  #root;
  #deck;

  /**
   * @param {ShadowRoot} root
   * @param {import("./deck.js").Deck} deck
   */
  constructor(root, deck) {
    this.#root = root;
    this.#deck = deck;
  }

  /** Have it painted anew. */
  forget() {
    this.#shown = "?";
  }

  /** @type {(board: Board, isMoving: boolean) => void} */
  show(board, isMoving) {
    const journey = board.fanned === null && !board.grip?.carried ? journeyOf(board) : undefined;
    const name = JSON.stringify(journey) ?? "";
    if (name === this.#shown && board.hint === this.#hint) return;
    this.#shown = name;
    this.#hint = board.hint;
    if (this.#canvas) release(this.#canvas);
    this.#canvas = journey && this.#root.appendChild(this.#paint(journey));
    if (!journey || !this.#canvas) return;
    const edge = this.#deck.margin / this.#deck.density;
    const corner = journey.to.reduce(union);
    const from = `${journey.from.x - edge}px ${journey.from.y - edge}px`;
    const to = `${corner.x - edge}px ${corner.y - edge}px`;
    Object.assign(this.#canvas.style, { translate: to, opacity: journey.stays ? "" : "0" });
    const frames = [
      { translate: from, opacity: 0 },
      { translate: from, opacity: 1, offset: 0.15, easing: "ease-in-out" },
      { translate: to, opacity: 1, offset: 0.7 },
      { translate: to },
    ];
    if (isMoving) this.#canvas.animate(frames, { duration: paced(TRIP_MS), iterations: TRIPS });
  }

  /** @param {Journey} journey */
  #paint({ faces, to }) {
    const deck = this.#deck;
    const { density, margin } = deck;
    const all = to.reduce(union);
    const pixels = (/** @type {number} */ length) => Math.round(length * density);
    const canvas = el("canvas", { width: pixels(all.width) + 2 * margin, height: pixels(all.height) + 2 * margin });
    canvas.part.add("ghost");
    canvas.style.width = `${canvas.width / density}px`;
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    for (const [row, { x, y, width }] of to.entries()) {
      const part = { width, shown: visiblePart(to, row).height };
      const look = lookOf(faces[row], { dim: false, linked: row > 0 }, part, deck.size);
      deck.stamp(pen, look, { x: pixels(x - all.x), y: pixels(y - all.y), width });
    }
    // Were it see-through, its print and that of the card beneath would run together.
    pen.globalCompositeOperation = "source-atop";
    pen.fillStyle = WASH;
    pen.fillRect(0, 0, canvas.width, canvas.height);
    return canvas;
  }
}

/** @type {(board: Board) => Journey | undefined} */
function journeyOf(board) {
  const { view, frame } = board;
  const hint = board.hint?.move;
  if (hint?.op === "deal" && view.stock?.length) {
    const to = board.landing(1, view.columns.length >> 1);
    return { faces: [""], from: stockBox(frame, view.stock.length - 1), to, stays: false };
  }
  const hinted = hint?.op === "move" && board.find(hint.card);
  if (!hinted) return undefined;
  const faces = hinted.group.map(({ face }) => face);
  return { faces, from: board.boxes[hinted.column][hinted.row], to: board.landing(faces.length, hint.to), stays: true };
}
