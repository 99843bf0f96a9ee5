// The table, lent out to show positions that are not the game's: a timeline, a try, a puzzle. Nothing there counts.

import { emit } from "./events.js";
import { ask, session, setAway } from "./session.js";

/** @import { Intent, MoveDescription, View } from "../generated/messages.js" */

/**
 * @typedef {object} Borrower
 * @property {(intent: Intent) => unknown} act  Gets what the player does with the cards, Undo and Redo.
 * @property {() => unknown} hint
 * @property {() => unknown} leave  For the Escape key.
 * @property {() => string} [title]  A lesson's or a puzzle's, in place of the variant's name.
 * @property {boolean} isOnTable  Whether it shows the game in progress, whose clock then runs on.
 */

/** @type {{ borrower: Borrower, end: () => void } | undefined} */
let loan;

export const borrower = () => loan?.borrower;
export const endLoan = () => loan?.end();

/**
 * The loan lasts until it is ended, another begins or the game changes. Its signal aborts then.
 * @param {Borrower} to
 */
export function borrow(to) {
  const [ended, { signal: position }] = [new AbortController(), session.position];
  const last = loan;
  loan = { borrower: to, end };
  last?.end();
  position.addEventListener("abort", end, { signal: ended.signal });
  setAway(!to.isOnTable);

  function end() {
    const isLast = loan?.borrower === to;
    if (isLast) loan = undefined;
    ended.abort();
    if (!isLast || !session.view) return;
    setAway(false);
    emit("lent", { view: session.view, isInstant: true });
  }

  /** @type {(view: View, isInstant?: boolean) => void} */
  function show(view, isInstant = false) {
    if (!ended.signal.aborted) emit("lent", { view, isInstant: isInstant || view.won });
  }

  return { show, signal: ended.signal };
}

/** @type {(moves: MoveDescription[]) => string} */
export const notationOf = (moves) => moves.map(({ notation }) => notation).join(" ");

/**
 * The views along moves that branch off a timeline.
 * @param {string} key
 * @param {number} index
 * @param {MoveDescription[]} moves
 */
export function lookAlong(key, index, moves) {
  return (/** @type {number} */ at) => ask("look", { key, index, tried: notationOf(moves.slice(0, at)) });
}
