// Brings the screen in line with the board, when that changes or a card is due to set off. Else it does nothing.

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
  /** Whether cards move as part of the game, which a celebration is not. */
  busy = false;
  /** The table's canvas may be out of date. */
  #stale = true;
  /** What the canvas shows of a drag. */
  #aim = "";
  /** How many cards it shows. */
  #lying = 0;
  /** This is the first frame of a change. */
  #hasNews = false;
  #request = 0;
  #painter = new Painter(elements.canvas, () => this.#deck.discard());
  /** @type {Deck} */
  #deck = new Deck(() => {
    this.#painter.forget();
    this.#flights.forget();
    this.wake();
  });
  #flights = new Flights(elements.flights, this.#deck, () => this.requestFrame());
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
    document.addEventListener("visibilitychange", () => (document.hidden ? this.wake() : this.#deck.discard()));
  }

  /** Follow a change of size, settings or theme. */
  fit() {
    this.#painter.fit();
    this.#deck.prepare(this.#board.frame.size, this.#painter.density);
    this.#stale = true;
  }

  /** Something has changed: show it in the next frame. */
  wake() {
    if (reducedMotion.matches || document.hidden) {
      for (const sprite of this.sprites.values()) Object.assign(sprite, { legs: [], turn: null, shakes: false });
    }
    this.#stale = this.#hasNews = true;
    this.requestFrame();
    this.#noteBusy();
  }

  /** Enough when only the finger has moved. */
  requestFrame() {
    this.#request ||= requestAnimationFrame(() => this.paint());
  }

  /** Show the table as it is now. */
  paint() {
    const board = this.#board;
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    carry(this.sprites, board);
    const [sprites, now] = [[...this.sprites.values()], performance.now()];
    const lying = this.#flights.show(sprites, now);
    const aim = `${board.grip?.card} ${board.grip?.carried} ${board.dropColumn()}`;
    // A card that sets off from under the finger has already left the table's canvas, which can then wait a frame.
    if (this.#hasNews && this.busy && lying.length === this.#lying && this.#painter.isPainted) this.requestFrame();
    else if (this.#stale || aim !== this.#aim || lying.length !== this.#lying) {
      this.#painter.paint([...highlightShapes(board), ...cardShapes(lying, this.#deck)]);
      [this.#stale, this.#aim, this.#lying] = [false, aim, lying.length];
    }
    this.#hasNews = false;
    if (sprites.some((sprite) => sprite.waits(now) || (sprite.turn && sprite.turn.start > now))) this.requestFrame();
    this.#noteBusy();
  }

  #noteBusy() {
    const busy = [...this.sprites.values()].some((sprite) => sprite.busy);
    if (busy === this.busy) return;
    this.busy = busy;
    this.#onBusy();
  }
}
