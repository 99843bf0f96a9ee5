// The frame loop. It runs only while something moves, so an idle table costs nothing.

import { elements } from "../elements.js";
import { carry } from "../motion/choreography.js";
import { cardShapes } from "./cards.js";
import { Deck } from "./deck.js";
import { Flights } from "./flights.js";
import { highlightShapes } from "./highlights.js";
import { Painter } from "./painter.js";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Stage {
  /** @type {import("../motion/choreography.js").Sprites} */
  sprites = new Map();
  busy = false;
  /**
   * The sprites that have left the table's canvas. They rejoin it together when all is still, because every change to
   * that canvas costs a copy of the whole of it. @type {Set<import("../motion/sprite.js").Sprite>}
   */
  #aloft = new Set();
  /** The table's canvas may be out of date. */
  #stale = true;
  /** What the canvas shows of a drag. */
  #aim = "";
  #request = 0;
  #painter = new Painter(elements.canvas);
  /** @type {Deck} */
  #deck = new Deck(() => {
    this.#painter.forget();
    this.#flights.forget();
    this.wake();
  });
  #flights = new Flights(elements.flights, this.#deck);
  #board;
  #onBusy;

  /**
   * @param {import("../board.js").Board} board
   * @param {() => void} onBusy  Called when `busy` has changed.
   */
  constructor(board, onBusy) {
    this.#board = board;
    this.#onBusy = onBusy;
    // A phone may throw away a hidden page's canvases, and a hidden page gets no frames to finish its moves in.
    elements.canvas.addEventListener("contextrestored", () => this.#deck.discard());
    document.addEventListener("visibilitychange", () => (document.hidden ? this.wake() : this.#deck.discard()));
  }

  /** Follow a change of size, settings or theme. */
  fit() {
    this.#painter.fit();
    this.#deck.prepare(this.#board.frame.size, this.#painter.density);
    this.#stale = true;
  }

  /** Something has changed: paint it in the next frame, and go on for as long as anything moves. */
  wake() {
    if (reducedMotion.matches || document.hidden) {
      for (const sprite of this.sprites.values()) sprite.advance(Number.POSITIVE_INFINITY);
    }
    this.#stale = true;
    this.#noteBusy();
    this.requestFrame();
  }

  /** Enough when only the finger has moved. */
  requestFrame() {
    this.#request ||= requestAnimationFrame(() => {
      this.#request = 0;
      this.paint();
    });
  }

  /** Paint the table as it is now. */
  paint() {
    const board = this.#board;
    const sprites = [...this.sprites.values()];
    const now = performance.now();
    carry(this.sprites, board);
    for (const sprite of sprites) {
      const { pose, sway, face } = sprite;
      sprite.advance(now);
      if (this.#aloft.has(sprite)) continue;
      if (sprite.lifted) this.#aloft.add(sprite);
      if (sprite.lifted || sprite.pose !== pose || sprite.sway !== sway || sprite.face !== face) this.#stale = true;
    }
    const moving = sprites.some((sprite) => sprite.moving);
    for (const sprite of moving ? [] : this.#aloft) {
      if (sprite.lifted && sprites.includes(sprite)) continue;
      this.#aloft.delete(sprite);
      this.#stale = true;
    }

    const aim = `${board.grip?.card} ${board.grip?.carried} ${board.dropColumn()}`;
    if (this.#stale || aim !== this.#aim) {
      const lying = sprites.filter((sprite) => !this.#aloft.has(sprite));
      this.#painter.paint([...highlightShapes(board), ...cardShapes(lying, this.#deck)]);
    }
    this.#stale = false;
    this.#aim = aim;
    this.#flights.show(sprites.filter((sprite) => this.#aloft.has(sprite)));
    if (moving) this.requestFrame();
    this.#noteBusy();
  }

  #noteBusy() {
    const busy = [...this.sprites.values()].some((sprite) => sprite.busy);
    if (busy === this.busy) return;
    this.busy = busy;
    this.#onBusy();
  }
}
