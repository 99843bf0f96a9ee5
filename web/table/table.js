// The table: it shows views and reports what the player asks for. It knows no rule of the game.

import { afterFrame } from "../frames.js";
import { onSettings, settings } from "../settings.js";
import { announce, describeMove, describeOpening } from "./access/announce.js";
import { Overlay } from "./access/overlay.js";
import { Board } from "./board.js";
import { changesBetween } from "./changes.js";
import { elements } from "./elements.js";
import { Hand } from "./input/hand.js";
import { listenToKeys } from "./input/keyboard.js";
import { Pointer } from "./input/pointer.js";
import { fitFrame } from "./layout.js";
import { celebrate, endDance } from "./motion/celebration.js";
import { dealOut, rearrange, setOut } from "./motion/choreography.js";
import { Steps } from "./motion/steps.js";
import { Stage } from "./paint/stage.js";
import { cue } from "./sound.js";

/** @import { Intent, View } from "../generated/messages.js" */
/** @typedef {"deal" | "instant" | null | undefined} Arrival  How to show a view that does not follow from the last. */

/**
 * @typedef {object} Host
 * @property {(intent: Intent) => void} act
 * @property {(name: "leave" | "hint" | "new" | "again" | "keys" | "statistics" | "looks") => void} command
 * @property {(on: boolean) => void} busy
 * @property {() => void} onStep  One of the steps to a view, or the view after them, has been shown.
 * @property {() => boolean} isEngineReady  Whether the engine runs, so that a predicted view is confirmed in a moment.
 * @property {() => boolean} isCovered  Whether a panel lies over the table.
 */

/**
 * What the pointer and the keyboard work with.
 * @typedef {object} Controls
 * @property {Board} board
 * @property {Hand} hand
 * @property {Overlay} overlay
 * @property {Host} host
 * @property {() => void} reportBusy
 * @property {() => void} refresh  Lay the board out again and send the cards to their places.
 * @property {() => void} follow  Show the gripped cards where the finger now is.
 */

/** The face that the cards have, which may go by their size. @type {"traditional" | "large"} */
export let shownFace = "large";

/** The table comes to life with its first view. @param {Host} host */
export function createTable(host) {
  /** @type {Table | undefined} */
  let table;
  return {
    /** @type {(view: View, arrival?: Arrival, steps?: View[]) => void} */
    show(view, arrival, steps = []) {
      const first = !table;
      table ??= new Table(host, view);
      table.steps.play(steps.length ? [...steps, view] : []);
      if (!steps.length) table.show(view, arrival ?? (first ? "instant" : undefined));
    },
    /** The view that the cards show. */
    shown: () => table?.view,
    /** Bring the invisible layer in line with the last view, and announce it. `show` leaves that for later. */
    describe: () => table?.describe(),
    /** @type {(intent: Intent, problem: import("../generated/messages.js").Problem) => void} */
    refuse: (intent, problem) => table?.refuse(intent, problem),
    /** @type {(hint: import("./board.js").Hint | null) => void} */
    point: (hint) => table?.point(hint),
    mark: (/** @type {number[]} */ ids) => table?.mark(ids),
    /** Resolves once no card moves, not even in a win's dance. */
    whenStill: async () => table?.whenStill(),
    hasSqueezedColumn: () => Boolean(table?.hasSqueezedColumn()),
  };
}

/** @param {Element} element */
function boxOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x, y, width, height };
}

/** @param {View} view */
function measure(view) {
  const game = { columns: view.columns.length, foundations: view.foundations };
  // The style sheet sets the stock and the foundations on the columns' grid.
  for (const [name, count] of Object.entries(game)) elements.table.style.setProperty(`--${name}`, String(count));
  const boxes = { area: boxOf(elements.columns), tray: boxOf(elements.foundations), stock: boxOf(elements.stock) };
  const print = { face: settings.face, largePrint: settings.print === "large", screenHeight: innerHeight };
  const frame = fitFrame(boxes, { ...game, ...print, leftHanded: settings.hand === "left" });
  shownFace = frame.size.isTraditional ? "traditional" : "large";
  return frame;
}

/** @type {(changes: import("./changes.js").Changes, isWon: boolean) => void} */
function playSounds({ runs, deals, turned }, isWon) {
  /** @type {Parameters<typeof cue>} */
  const cues = [deals ? "deal" : "move"];
  if (turned.length) cues.push("turn");
  if (runs > 0) cues.push("run");
  if (isWon) cues.push("win");
  cue(...cues);
}

class Table {
  #host;
  #board;
  #stage;
  #overlay;
  #hand;
  #pointer;
  #catchUpOnKeys;
  /** The last view of the engine's that was announced. */
  #confirmed;
  /** @type {((_: void) => void)[]} */
  #awaitingStill = [];
  steps = new Steps((/** @type {View} */ view) => {
    this.show(view, null);
    this.#host.onStep();
  });

  /**
   * @param {Host} host
   * @param {View} view
   */
  constructor(host, view) {
    elements.stock.hidden = false;
    this.#host = host;
    this.#confirmed = view;
    const board = new Board(view, measure(view));
    const refresh = () => {
      this.#refresh(board.view);
      this.describe();
    };
    this.#board = board;
    this.#stage = new Stage(board, () => this.#reportBusy());
    this.#overlay = new Overlay(board);
    this.#hand = new Hand(board, host.act, refresh, host.isEngineReady);
    /** @type {Controls} */
    const controls = {
      board,
      hand: this.#hand,
      overlay: this.#overlay,
      host,
      reportBusy: () => this.#reportBusy(),
      refresh,
      follow: () => this.#stage.requestFrame(),
    };
    this.#pointer = new Pointer(controls);
    this.#catchUpOnKeys = listenToKeys(controls);
    this.#watchSurroundings();
  }

  get view() {
    return this.#board.view;
  }

  /** @type {(view: View, arrival: Arrival) => void} */
  show(view, arrival) {
    const board = this.#board;
    const before = board.view;
    board.hint = null;
    board.gapsLit = false;
    queueMicrotask(this.#catchUpOnKeys);
    if (arrival || view.variant !== before.variant) {
      this.#start(view, arrival === "deal");
      return;
    }
    const changes = changesBetween(before, view);
    const cardsMoved = changes.moved.length > 0 || changes.deals !== 0 || changes.runs !== 0;
    board.view = view;
    if (cardsMoved) board.fanned = board.studied = null;
    if (!view.won) endDance(this.#stage.sprites, performance.now());
    if (cardsMoved && !before.predicted) board.selected = null;
    if (!board.find(board.selected)?.card.face) board.selected = null;
    if (board.grip && board.grip.card !== null && !board.find(board.grip.card)?.card.face) this.#pointer.cancel();
    this.#refresh(before);

    const isWon = view.won && !before.won;
    if (isWon) {
      celebrate(this.#stage.sprites, board, performance.now());
      this.#stage.wake();
    }
    if (cardsMoved) afterFrame().then(() => playSounds(changes, isWon));
    else if (changes.turned.length === 1) cue("turn");
  }

  /** @type {(intent: Intent, problem: import("../generated/messages.js").Problem) => void} */
  refuse(intent, { code }) {
    const board = this.#board;
    const cards = "card" in intent ? board.find(intent.card)?.group.map(({ id }) => id) : [];
    const shaken = intent.op === "deal" ? board.view.stock?.[0] : cards;
    if (code === "not_ready") return;
    for (const id of shaken ?? []) this.#stage.sprites.get(id)?.shake(performance.now());
    board.gapsLit = code === "column_empty";
    this.#stage.wake();
    cue("refuse");
  }

  describe() {
    const { view } = this.#board;
    this.#overlay.update();
    if (view.predicted || view === this.#confirmed) return;
    announce(describeMove(this.#confirmed, view));
    this.#confirmed = view;
  }

  /** @param {import("./board.js").Hint | null} hint */
  point(hint) {
    const hadHint = this.#board.hint !== null;
    this.#board.hint = hint;
    if (hint) this.#hand.putBack();
    else if (hadHint) this.#refresh(this.view);
    this.describe();
  }

  /** @param {number[]} ids  Of the cards that the message is about. */
  mark(ids) {
    this.#board.marked = ids;
    this.#stage.wake();
  }

  /** @returns {Promise<void>} */
  whenStill() {
    this.#stage.requestFrame();
    return new Promise((resolve) => this.#awaitingStill.push(resolve));
  }

  hasSqueezedColumn() {
    return this.#board.view.columns.some((_, column) => this.#board.isSqueezed(column));
  }

  /** @type {(view: View, dealt: boolean) => void} */
  #start(view, dealt) {
    const board = this.#board;
    this.#pointer.cancel();
    board.selected = board.fanned = null;
    board.view = this.#confirmed = view;
    board.frame = measure(view);
    board.layOut();
    this.#stage.fit();
    this.#stage.sprites = dealt ? dealOut(board, performance.now()) : setOut(board);
    this.#overlay.cursor = { column: 0, card: null };
    this.#stage.wake();
    if (!dealt) return;
    announce(describeOpening(view));
    cue("opening");
  }

  /** @param {View} before */
  #refresh(before) {
    this.#board.layOut();
    rearrange(this.#stage.sprites, this.#board, before, performance.now());
    this.#stage.wake();
  }

  #watchSurroundings() {
    const refit = () => this.#refit();
    const sizes = new ResizeObserver(() => this.#refit(true));
    for (const element of [elements.table, elements.columns]) sizes.observe(element);
    onSettings(refit);
    for (const type of ["pointerdown", "keydown"]) {
      addEventListener(type, () => {
        if (!this.#board.view.won || this.#pointer.guarded || this.#stage.busy) return;
        endDance(this.#stage.sprites, performance.now());
        this.#stage.wake();
      });
    }
    // Moving the window to another screen changes the density and no size.
    const watchDensity = () => {
      const changed = () => {
        refit();
        watchDensity();
      };
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
    };
    watchDensity();
  }

  #refit(onlyIfMoved = false) {
    const board = this.#board;
    const frame = measure(board.view);
    const hasMoved = JSON.stringify(frame) !== JSON.stringify(board.frame);
    if (onlyIfMoved && !hasMoved) return;
    if (hasMoved) {
      // When the phone turns, the finger is no longer where the player aimed it. A moving address bar, or a message
      // that takes some of the columns' height, does no such harm.
      const isTurned = frame.area.width !== board.frame.area.width;
      const isResized = isTurned || JSON.stringify(frame.size) !== JSON.stringify(board.frame.size);
      if (isTurned) this.#pointer.cancel();
      if (isResized) board.fanned = null;
      board.frame = frame;
      board.layOut();
      if (isResized) this.#stage.sprites = setOut(board);
      this.#refresh(board.view);
    }
    this.#stage.fit();
    this.describe();
    // At once: a canvas that has been resized is blank.
    this.#stage.paint();
  }

  /** A tap counts as under way until its spot answers again, also where no cards are seen to fly. */
  #reportBusy() {
    this.#host.busy(this.#stage.busy || this.steps.isPlaying || this.#pointer.guarded !== null);
    if (this.#stage.isStill && !this.steps.isPlaying) for (const resolve of this.#awaitingStill.splice(0)) resolve();
  }
}
