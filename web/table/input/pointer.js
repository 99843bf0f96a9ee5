// Fingers, pens and mice: taps, drags, holding and hovering, and the stock.

import { settings } from "../../settings.js";
import { DOUBLE_TAP_MS, DOUBLE_TAP_REACH } from "../../ui/double-tap.js";
import { elements } from "../elements.js";
import { contains, grow } from "../geometry.js";

/** @import { Box, Point } from "../geometry.js" */

/**
 * @typedef {object} Press
 * @property {number} pointer
 * @property {Point} origin
 * @property {number} time
 * @property {number} strayed  The farthest that it has been from the origin.
 * @property {import("../access/overlay.js").Spot | "stock"} on
 * @property {boolean} fanned  It was held until its column fanned out.
 * @property {boolean} isSecond  It came down where a tap has just played.
 */

/** A press that strays less than this is a tap. */
const WOBBLE = 16;
/** A quick press may stray further, so long as the card stays mostly over its own column. */
const QUICK_WOBBLE = 28;
const QUICK_MS = 320;
const HOLD_MS = 420;
/** A finger that has rested this long on a lit card was looking, not tapping. */
const LOOK_MS = 900;
const HOVER_MS = 350;
/** A click this soon after a press is the browser's echo of it. */
const ECHO_MS = 400;

/** A drag that begins this close to a side of the screen is the swipe that goes Back or Forward on iOS. */
const EDGE = 32;

/** @param {TouchEvent} event */
function claimAtEdge(event) {
  const isAtEdge = [...event.changedTouches].some(({ clientX }) => clientX < EDGE || clientX > innerWidth - EDGE);
  if (isAtEdge && event.cancelable) event.preventDefault();
}

export class Pointer {
  /** @type {Press | null} */
  #press = null;
  #holdTimer = 0;
  #guardTimer = 0;
  /** @type {number | undefined} */
  #hovered;
  /** Where a tap has just played. Another there is a slip of the finger, or a double click. @type {Box | null} */
  guarded = null;
  #releasedAt = Number.NEGATIVE_INFINITY;
  #table;

  /** @param {import("../table.js").Controls} table */
  constructor(table) {
    this.#table = table;
    for (const element of [elements.columns, elements.stock]) {
      element.addEventListener("pointerdown", (event) => this.#down(event, element));
      element.addEventListener("pointermove", (event) => this.#move(event));
      element.addEventListener("pointerleave", () => this.#press || this.#hover(undefined));
      element.addEventListener("pointerup", (event) => this.#up(event));
      element.addEventListener("pointercancel", (event) => event.pointerId === this.#press?.pointer && this.cancel());
      element.addEventListener("click", (event) => this.#click(event, element));
      element.addEventListener("contextmenu", (event) => event.preventDefault());
      // The focus is the keyboard's; and iOS zooms on a double tap unless the touch itself is claimed.
      element.addEventListener("mousedown", (event) => event.preventDefault());
      element.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
      element.addEventListener("touchstart", claimAtEdge, { passive: false });
    }
    addEventListener("blur", () => this.cancel());
  }

  /** End the press without a move; any cards in the air go home. */
  cancel() {
    this.#stopStudying();
    this.#press = null;
    const { board } = this.#table;
    if (!board.grip) return;
    board.grip = null;
    this.#table.refresh();
  }

  /** @type {(event: PointerEvent, element: HTMLElement) => void} */
  #down(event, element) {
    const { board, hand } = this.#table;
    if (event.button !== 0) return;
    if (this.#press) {
      // A second finger must not disturb a drag. Two thumbs tapping in turn overlap, and both taps count; but a thumb
      // that was only resting on the table meant nothing.
      if (!event.isPrimary && this.#press.strayed >= WOBBLE) return;
      if (!event.isPrimary && event.timeStamp - this.#press.time < QUICK_MS) this.#finish(this.#press, event);
      else this.cancel();
    }
    this.#stopStudying();
    const origin = this.#pointOf(event);
    const hit = board.at(origin);
    const on = element === elements.stock ? "stock" : hit && { column: hit.column, card: hit.card?.id ?? null };
    if (!on) {
      hand.putBack();
      return;
    }
    const isSecond = this.guarded !== null && contains(this.guarded, origin);
    const press = { pointer: event.pointerId, origin, time: event.timeStamp, strayed: 0, on, fanned: false, isSecond };
    this.#press = /** @type {Press} */ (press);
    if (event.isTrusted) element.setPointerCapture(event.pointerId);
    if (on === "stock" && board.view.canDeal) this.#grip(null, { x: 0, y: 0 }, false);
    if (on === "stock" || !hit?.card) return;
    if (hit.card.to) this.#grip(hit.card.id, { x: 0, y: 0 }, false);
    this.#holdTimer = window.setTimeout(() => {
      press.fanned = board.fanned === null && board.isSqueezed(hit.column);
      board.studied = hit.card?.id ?? null;
      if (press.fanned) hand.fan(hit.column);
      else this.#table.follow();
    }, HOLD_MS);
  }

  /** @param {number | undefined} card */
  #hover(card) {
    if (card === this.#hovered) return;
    this.#stopStudying();
    this.#hovered = card;
    if (card === undefined) return;
    this.#holdTimer = window.setTimeout(() => {
      this.#table.board.studied = card;
      this.#table.follow();
    }, HOVER_MS);
  }

  #stopStudying() {
    const { board, follow } = this.#table;
    clearTimeout(this.#holdTimer);
    if (board.studied !== null) follow();
    board.studied = null;
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const press = this.#press;
    const { board, hand } = this.#table;
    if (!press && event.pointerType !== "touch") this.#hover(board.at(this.#pointOf(event))?.card?.id);
    if (event.pointerId !== press?.pointer) return;
    const { x, y } = this.#pointOf(event);
    press.strayed = Math.max(press.strayed, Math.hypot(x - press.origin.x, y - press.origin.y));
    const card = press.on === "stock" ? undefined : board.find(press.on.card)?.card;
    const carried = press.strayed >= WOBBLE;
    if (!card || !(carried || board.grip)) return;
    if (carried) this.#stopStudying();
    if (!card.face) return;
    if (carried && board.fanned !== null) {
      // The fan closes to show the other columns. A card that was taken from it stays under the finger.
      const boxOf = () => board.boxes.flat()[board.view.columns.flat().indexOf(card)];
      const inFan = boxOf();
      hand.fan(null);
      if (!press.fanned) {
        press.origin = { x: press.origin.x + boxOf().x - inFan.x, y: press.origin.y + boxOf().y - inFan.y };
      }
    }
    this.#grip(card.id, { x: x - press.origin.x, y: y - press.origin.y }, carried);
  }

  /** @param {PointerEvent} event */
  #up(event) {
    this.#releasedAt = event.timeStamp;
    if (event.pointerId !== this.#press?.pointer) return;
    const press = this.#press;
    this.#move(event);
    const onStock = contains(grow(this.#table.board.frame.stock, QUICK_WOBBLE), this.#pointOf(event));
    if (press.on === "stock" && !onStock) this.cancel();
    else this.#finish(press, event);
  }

  /** @type {(press: Press, event: PointerEvent) => void} */
  #finish({ on, origin, strayed, time, fanned, isSecond }, event) {
    const { board, hand } = this.#table;
    const wasLooking = board.studied !== null && event.pointerType !== "mouse" && event.timeStamp - time > LOOK_MS;
    this.#stopStudying();
    this.#press = null;
    const quick = event.timeStamp - time < QUICK_MS;
    const isTap = strayed < (quick ? Math.max(WOBBLE, Math.min(QUICK_WOBBLE, board.frame.size.width * 0.65)) : WOBBLE);
    if (wasLooking || (isSecond && (isTap || on === "stock"))) return this.cancel();
    if (isTap && on !== "stock" && !fanned) this.#guard(grow({ ...origin, width: 0, height: 0 }, DOUBLE_TAP_REACH));
    if (on === "stock") this.#deal();
    else if (fanned && isTap) return;
    else if (isTap && (settings.tapToSelect || board.selected !== null || board.view.marks)) hand.choose(on);
    else if (on.card === null) return;
    else if (isTap || board.find(on.card)?.card.face === "") hand.act({ op: "tap", card: on.card });
    else {
      const to = board.dropColumn();
      if (to === null) hand.putBack();
      else hand.act({ op: "move", card: on.card, to });
    }
  }

  /**
   * A click with no press before it comes from a screen reader or a key.
   * @type {(event: MouseEvent, element: HTMLElement) => void}
   */
  #click(event, element) {
    if (event.timeStamp - this.#releasedAt < ECHO_MS) return;
    const { overlay, hand } = this.#table;
    const spot = overlay.spotOf(event.target);
    if (element === elements.stock && this.guarded !== this.#table.board.frame.stock) this.#deal();
    else if (spot) hand.choose(spot);
  }

  #deal() {
    this.#guard(this.#table.board.frame.stock);
    this.#table.hand.act({ op: "deal" });
  }

  /** @param {Box | null} box */
  #guard(box) {
    clearTimeout(this.#guardTimer);
    this.guarded = box;
    if (box) this.#guardTimer = window.setTimeout(() => this.#guard(null), DOUBLE_TAP_MS);
    this.#table.reportBusy();
  }

  /** @type {(card: number | null, offset: Point, carried: boolean) => void} */
  #grip(card, offset, carried) {
    this.#table.board.grip = { card, offset, carried };
    this.#table.follow();
  }

  /** The table fills the viewport, so the two share their coordinates. @param {PointerEvent} event */
  #pointOf(event) {
    return { x: event.clientX, y: event.clientY };
  }
}
