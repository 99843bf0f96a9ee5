// Brings the screen in line with the board, when that changes or a card is due to set off. Else it does nothing.

import { elements } from "../elements.js";
import { carry } from "../motion/choreography.js";
import { cardShapes } from "./cards.js";
import { Deck } from "./deck.js";
import { Flights } from "./flights.js";
import { Ghost } from "./ghost.js";
import { highlightShapes } from "./highlights.js";
import { Painter } from "./painter.js";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Stage {
  /** @type {import("../motion/choreography.js").Sprites} */
  sprites = new Map();
  /** The table's canvas may be out of date. */
  #stale = true;
  /** What of it cannot wait while cards fly: how many lie there, and the highlights. */
  #outline = "";
  #request = 0;
  #painter = new Painter(elements.canvas, () => this.#deck.discard());
  /** @type {Deck} */
  #deck = new Deck(() => {
    this.#painter.forget();
    this.#flights.forget();
    this.#ghost.forget();
    this.#outline = "";
    this.wake();
  });
  /** Kept out of the document, the small canvases leave the table's own as the one that a selector finds. */
  #air = elements.flights.attachShadow({ mode: "closed" });
  #flights = new Flights(this.#air, this.#deck, () => this.requestFrame());
  #ghost = new Ghost(this.#air, this.#deck);
  #board;
  #onBusy;

  /**
   * @param {import("../board.js").Board} board
   * @param {() => void} onBusy  Called when `busy` may have changed.
   */
  constructor(board, onBusy) {
    this.#board = board;
    this.#onBusy = onBusy;
    // A phone may throw away a hidden page's canvases, and a hidden page gets no frames to finish its moves in.
    document.addEventListener("visibilitychange", () => (document.hidden ? this.wake() : this.#deck.discard()));
  }

  /** Whether cards move as part of the game, which a celebration is not. */
  get busy() {
    return [...this.sprites.values()].some(({ legs }) => legs.some((leg) => !leg.isDance));
  }

  get isStill() {
    return [...this.sprites.values()].every(({ legs }) => !legs.length);
  }

  /** Follow a change of size, settings or theme. */
  fit() {
    this.#painter.fit();
    this.#deck.prepare(this.#board.frame.size, this.#painter.density);
    this.#outline = "";
  }

  /** Something has changed: show it in the next frame. */
  wake() {
    if (reducedMotion.matches || document.hidden) for (const sprite of this.sprites.values()) sprite.legs = [];
    this.#stale = true;
    this.requestFrame();
    this.#onBusy();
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
    const sprites = [...this.sprites.values()];
    const now = performance.now();
    const lying = this.#flights.show(sprites, now);
    this.#ghost.show(board, !reducedMotion.matches);
    const highlights = highlightShapes(board);
    const outline = [lying.length, ...highlights.map(({ key }) => key)].join();
    this.#onBusy();
    if (outline !== this.#outline || (this.#stale && !this.busy)) {
      this.#painter.paint([...highlights, ...cardShapes(lying, this.#deck)]);
      this.#stale = false;
      this.#outline = outline;
    }
    if (sprites.some((sprite) => sprite.waits(now))) this.requestFrame();
  }
}
