// A game as the page keeps it: the record, with notes on how it was played (docs/formats.md).

export const FORMAT = 1;

/**
 * @typedef {object} GameRecord
 * @property {number} format
 * @property {string} variant
 * @property {number} [number]
 * @property {string[]} columns
 * @property {string} stock
 * @property {string} moves
 */

/**
 * @typedef {object} Notes
 * @property {string} id  The same through restarts, so that the game counts once.
 * @property {number} updated  When the player last moved, in ms since 1970; 0 until then.
 * @property {number} seconds
 * @property {number} hints
 * @property {number} restarts
 * @property {boolean} assisted
 * @property {{ won: boolean, score: number, moves: number, undos: number }} result
 */

/** @typedef {GameRecord & Notes} Kept */

/** @returns {Omit<Notes, "result">} */
export function freshNotes() {
  return { id: randomId(), updated: 0, seconds: 0, hints: 0, restarts: 0, assisted: false };
}

export function randomId() {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("");
}

/** @param {import("../types.js").View} view */
export function resultOf({ won, score, moves, undos }) {
  return { won, score, moves, undos };
}

/**
 * Whether stored data has the shape of a kept game of our format. Its cards and moves are the engine's to judge.
 * @param {any} game
 * @returns {game is Kept}
 */
export function isKept(game) {
  const result = game?.result;
  return (
    game?.format === FORMAT &&
    [game.id, game.variant, game.moves].every((text) => typeof text === "string") &&
    [game.updated, game.seconds, game.hints, game.restarts, result?.score, result?.moves, result?.undos].every(
      Number.isFinite,
    ) &&
    [game.assisted, result.won].every((flag) => typeof flag === "boolean") &&
    (game.number === undefined || Number.isInteger(game.number))
  );
}

/**
 * Which of two states of one game the statistics keep, or null to leave the stored one: the first win stands for good,
 * and until then the latest move does. What we cannot read is never replaced.
 * @param {unknown} stored
 * @param {Kept} game
 * @returns {Kept | null}
 */
export function merged(stored, game) {
  if (stored === undefined) return game;
  if (!isKept(stored) || stored.result.won) return null;
  if (!game.result.won && game.updated < stored.updated) return null;
  return { ...game, assisted: game.assisted || stored.assisted };
}
