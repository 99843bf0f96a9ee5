// The table is in one mode at a time. The mode gets all input, and is the scope of all that is said and done in it.
// docs/architecture.md describes each mode.

import { emit, on } from "./events.js";
import { Scope } from "./scope.js";
import { ask, isEngineReady, isSettled, playInGame, session, setClockHeld, showNotReady } from "./session.js";

/** @import { Intent, Operations, Problem, State, View } from "../generated/messages.js" */

/** @typedef {"play" | "playback" | "picking" | "analysis" | "exercise" | "editor"} ModeName */
/**
 * @typedef {object} Handlers
 * @property {(intent: Intent) => unknown} act  Gets what the player does with the cards, Undo and Redo.
 * @property {() => unknown} [hint]  In place of the coach's hint.
 * @property {(() => unknown) | undefined} [onLeave]  Called after the player has left by Esc or by the × button.
 * @property {(() => string) | undefined} [title]  In place of the variant's name.
 * @property {boolean} [holdsClock]  The game's clock stands still, since the table shows some other game.
 */

class Mode extends Scope {
  /** The scope of what is on the table now. It ends with the next view. */
  position = new Scope(this);

  constructor(/** @type {ModeName} */ name, /** @type {Handlers} */ handlers) {
    super();
    this.name = name;
    this.handlers = handlers;
    /** Whether the player is simply at the game, so that there is nothing to leave. */
    this.isHome = name === "play" || name === "picking";
    /** Whether the table shows the game itself. The other modes show a sandbox, where no move counts. */
    this.showsGame = this.isHome || name === "playback";
  }

  /** @type {(view: View, arrival?: State["arrival"], steps?: View[]) => void} */
  show(view, arrival = null, steps = []) {
    if (this.hasEnded) return;
    this.position.end();
    this.position = new Scope(this);
    emit("view", { view, arrival, steps });
  }
}

const AT_THE_GAME = { act: playInGame };

let current = new Mode("play", AT_THE_GAME);

export const currentMode = () => current;

const homeName = () => (session.view?.asks && !session.view.predicted ? "picking" : "play");

on("gameView", ({ view, arrival, steps }) => {
  if (current.isHome && current.name !== homeName()) switchTo(homeName(), AT_THE_GAME);
  if (current.showsGame) current.show(view, arrival, steps);
});
on("gameRefused", (refusal) => current.showsGame && emit("refused", refusal));

/** @type {(name: ModeName, handlers: Handlers) => Mode} */
function switchTo(name, handlers) {
  const previous = current;
  current = new Mode(name, handlers);
  previous.end();
  setClockHeld(Boolean(handlers.holdsClock));
  emit("mode", null);
  return current;
}

/** End the current mode, and begin another. @type {typeof switchTo} */
export function enterMode(name, handlers) {
  const showedGame = current.showsGame;
  const mode = switchTo(name, handlers);
  if (mode.showsGame && !showedGame && session.view) mode.show(session.view, "instant");
  if (mode.showsGame && session.state && isSettled()) emit("settled", session.state);
  return mode;
}

export function returnToGame() {
  if (!current.isHome) enterMode(homeName(), AT_THE_GAME);
}

/** What Esc and the × button do. */
export function leaveMode() {
  const { onLeave } = current.handlers;
  returnToGame();
  onLeave?.();
}

/** The mode cannot go on. The player is told why, back at the game. @param {Problem} problem */
export function giveUpMode(problem) {
  returnToGame();
  emit("refused", { problem });
}

/** Return to the game, and give a scope for the position with this key. If the game has moved on, it has ended. */
export function gameAt(/** @type {string} */ key) {
  returnToGame();
  const scope = new Scope(current.position);
  if (session.view?.key !== key || session.view.predicted) scope.end();
  return scope;
}

/**
 * Call the listener once for each position of the game that is on the table and confirmed.
 * @param {(position: Scope, state: State) => unknown} listener
 */
export function onPosition(listener) {
  /** @type {Scope | undefined} */
  let last;
  on("settled", (state) => {
    if (!current.showsGame || current.position === last) return;
    last = current.position;
    listener(last, state);
  });
}

/** @typedef {"new" | "friendly" | "follow" | "link" | "restart" | "resume" | "play_again" | "play_entry"} GameChange */

/**
 * Ask for another game on the table. Unless that is refused, it ends the current mode.
 * @type {<K extends GameChange>(op: K, fields: Operations[K]["request"]) => ReturnType<typeof ask<K>>}
 */
export const requestGame = (op, fields) => ask(op, fields, { onAnswer: ({ problem }) => problem || returnToGame() });

/**
 * The same, and the player is told how it went.
 * @type {<K extends GameChange>(op: K, fields: Operations[K]["request"]) => Promise<void>}
 */
export async function changeGame(op, fields) {
  if (isEngineReady()) emit("changed", await requestGame(op, fields));
  else showNotReady();
}
