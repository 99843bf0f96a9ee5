// A hint's ghost: a see-through copy of the hinted cards, which travels a few times and stays where they would land.

import { paced } from "../../settings.js";
import { el, release } from "../../ui/dom.js";
import { stockBox } from "../layout.js";
import { lookOf } from "./cards.js";

/** @import { Board } from "../board.js" */
/** @import { Box } from "../geometry.js" */
/** @typedef {{ faces: string[], from: Box, to: Box[], stays: boolean }} Journey  `to` has each card's place. */

const TRIPS = 3;
const TRIP_MS = 1300;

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
    const from = `${journey.from.x - edge}px ${journey.from.y - edge}px`;
    const to = `${journey.to[0].x - edge}px ${journey.to[0].y - edge}px`;
    Object.assign(this.#canvas.style, { translate: to, opacity: journey.stays ? "" : "0" });
    const frames = [
      { translate: from, opacity: 0 },
      { translate: from, opacity: 0.85, offset: 0.15, easing: "ease-in-out" },
      { translate: to, opacity: 0.85, offset: 0.7 },
      { translate: to },
    ];
    if (isMoving) this.#canvas.animate(frames, { duration: paced(TRIP_MS), iterations: TRIPS });
  }

  /** @param {Journey} journey */
  #paint({ faces, to }) {
    const deck = this.#deck;
    const { size, density } = deck;
    const tops = to.map(({ y }) => Math.round((y - to[0].y) * density));
    const { width, height } = deck.extent(size.width);
    const canvas = el("canvas", { width, height: height + (tops.at(-1) ?? 0) });
    canvas.part.add("ghost");
    canvas.style.width = `${width / density}px`;
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    for (const [row, face] of faces.entries()) {
      const shown = (to[row + 1]?.y ?? Number.POSITIVE_INFINITY) - to[row].y;
      const look = lookOf(face, { dim: false, linked: row > 0 }, shown, deck);
      deck.stamp(pen, look, { x: 0, y: tops[row], width: size.width });
    }
    return canvas;
  }
}

/** @type {(board: Board) => Journey | undefined} */
function journeyOf(board) {
  const { hint, view, frame } = board;
  if (hint?.op === "deal" && view.stock?.length) {
    const column = view.columns.length >> 1;
    const to = board.stacked([...view.columns[column], { id: -1, face: "" }], column).slice(-1);
    return { faces: [""], from: stockBox(frame, view.stock.length - 1), to, stays: false };
  }
  const hinted = hint?.op === "move" && board.find(hint.card);
  if (!hinted) return undefined;
  const to = board.stacked([...view.columns[hint.to], ...hinted.group], hint.to).slice(-hinted.group.length);
  // In a column that would be squeezed, it would hide the card that it goes on.
  const stays = to[0].y + 1 >= (board.boxes[hint.to].at(-1)?.y ?? Number.NEGATIVE_INFINITY) + frame.size.strip;
  return { faces: hinted.group.map(({ face }) => face), from: board.boxes[hinted.column][hinted.row], to, stays };
}
