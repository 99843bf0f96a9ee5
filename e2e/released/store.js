// What is stored: the table, and every game that counts. A fault here is reported, and never stops play.

import { PageLeft, result, transact } from "./database.js";
import { FORMAT, isKept, merged, randomId } from "./kept.js";

/** @typedef {import("./kept.js").Kept} Kept */
/** @typedef {"full" | "blocked" | "newer" | "corrupt"} Trouble */

/**
 * @typedef {object} Table
 * @property {Kept} game
 * @property {Kept[]} shelf  The games that were displaced, the latest first.
 * @property {import("../types.js").View} view  The engine's last view of `game`, to show before Python has started.
 * @property {import("../types.js").Intent[]} pending  Moves made that the engine has not yet seen.
 */

const TABLE = "table";
const writer = randomId();
const otherTabs = new BroadcastChannel(`edderkopp:${TABLE}`);

/** The revision that this tab last read. It may write over that one, and over its own. */
let known = "";
/** Games that could not be written yet. @type {Map<string, Kept>} */
const unsaved = new Map();
/** @type {Trouble | null} */
let trouble = null;
/** @type {(trouble: Trouble) => void} */
let report = () => {};

/** @param {{ onTrouble: (trouble: Trouble) => void, onOtherTab: () => void }} listeners */
export function watchStore({ onTrouble, onOtherTab }) {
  report = onTrouble;
  otherTabs.onmessage = onOtherTab;
}

/** Why the game is not being saved, if it is not. */
export function storeTrouble() {
  return trouble;
}

/**
 * The stored table, if there is a readable one that this tab has not seen.
 * @returns {Promise<Table | null>}
 */
export async function loadTable() {
  const stored = await attempt(() => transact("readonly", ({ state }) => result(state.get(TABLE))));
  if (stored === undefined) return null;
  if (stored?.format > FORMAT) {
    setTrouble("newer");
    return null;
  }
  if (!isTable(stored)) {
    await setAside();
    return null;
  }
  if (isOurs(stored)) return null;
  known = stored.revision;
  return stored;
}

/**
 * Write the table, and with `count` its game into the statistics, in one transaction.
 * @param {Table} table
 * @param {{ count?: boolean, minor?: boolean }} options  A `minor` change (the clock) makes no other tab stale.
 * @returns {Promise<boolean>} False if another tab has written since this one looked; then nothing is written.
 */
export async function saveTable(table, { count = false, minor = false }) {
  const before = unsaved.get(table.game.id);
  if (count) remember(table.game);
  const fresh = await attempt(async () => {
    const games = [...unsaved.values()];
    const written = await transact("readwrite", async (stores) => {
      const stored = await result(stores.state.get(TABLE));
      if (stored?.format > FORMAT) throw new DOMException("The table is of a newer format", "VersionError");
      if (stored !== undefined && !isOurs(stored)) return false;
      const stamp =
        minor && stored ? { writer: stored.writer, revision: stored.revision } : { writer, revision: randomId() };
      stores.state.put({ format: FORMAT, ...table, ...stamp }, TABLE);
      await mergeInto(stores.games, games);
      return true;
    });
    if (written) forget(games);
    trouble = null;
    return written;
  });
  if (fresh && !minor) otherTabs.postMessage(null);
  if (fresh === false && count) {
    // A stale tab's move is dropped, so it must not reach the statistics later.
    unsaved.delete(table.game.id);
    if (before) remember(before);
  }
  return fresh !== false;
}

/** Move the stored table, which cannot be read, to where it is safe from the next save. */
export async function setAside() {
  await attempt(() =>
    transact("readwrite", async ({ state, unreadable }) => {
      unreadable.add(await result(state.get(TABLE)));
      state.delete(TABLE);
    }),
  );
  report("corrupt");
}

/**
 * Add a backup's games to the statistics.
 * @param {Kept[]} games
 * @returns {Promise<number>} How many were not there before.
 */
export async function addGames(games) {
  const added = await attempt(() => transact("readwrite", (stores) => mergeInto(stores.games, games)));
  return added ?? games.filter(remember).length;
}

/**
 * The games that count, saved or not, of one variant or of all.
 * @param {string} [variant]
 */
export async function loadGames(variant) {
  const stored = await attempt(() =>
    transact("readonly", ({ games }) => result(variant ? games.index("variant").getAll(variant) : games.getAll())),
  );
  const games = new Map((stored ?? []).filter(isKept).map((game) => [game.id, game]));
  for (const game of unsaved.values()) {
    const newer = merged(games.get(game.id), game);
    if (newer && (!variant || game.variant === variant)) games.set(game.id, newer);
  }
  return [...games.values()];
}

/** Everything stored that this release cannot read, so that a backup can carry it. */
export async function loadUnreadable() {
  const found = await attempt(() =>
    transact("readonly", async ({ state, games, unreadable }) => [
      ...(await result(unreadable.getAll())),
      ...(await result(state.getAll())).filter((table) => !isTable(table)),
      ...(await result(games.getAll())).filter((game) => !isKept(game)),
    ]),
  );
  return found ?? [];
}

/**
 * @param {IDBObjectStore} store
 * @param {Kept[]} games
 */
async function mergeInto(store, games) {
  let added = 0;
  for (const game of games) {
    const stored = await result(store.get(game.id));
    const newer = merged(stored, game);
    if (newer) store.put(newer);
    if (stored === undefined) added += 1;
  }
  return added;
}

/**
 * @param {Kept} game
 * @returns {boolean} Whether it is new.
 */
function remember(game) {
  const held = unsaved.get(game.id);
  unsaved.set(game.id, merged(held, game) ?? held ?? game);
  return !held;
}

/** @param {Kept[]} games */
function forget(games) {
  for (const game of games) if (unsaved.get(game.id) === game) unsaved.delete(game.id);
}

/** @param {any} stored */
function isOurs(stored) {
  return stored?.writer === writer || stored?.revision === known;
}

/** @param {any} stored */
function isTable(stored) {
  return (
    stored?.format === FORMAT &&
    typeof stored.revision === "string" &&
    isKept(stored.game) &&
    Array.isArray(stored.shelf) &&
    stored.shelf.every(isKept) &&
    Array.isArray(stored.pending) &&
    stored.pending.every((/** @type {any} */ intent) => typeof intent?.op === "string")
  );
}

/**
 * @template T
 * @param {() => Promise<T>} work
 * @returns {Promise<T | undefined>} Undefined if storage failed.
 */
async function attempt(work) {
  try {
    return await work();
  } catch (error) {
    if (error instanceof PageLeft) return undefined;
    const name = error instanceof Error ? error.name : "";
    setTrouble(name === "QuotaExceededError" ? "full" : name === "VersionError" ? "newer" : "blocked");
    return undefined;
  }
}

/** @param {Trouble} found */
function setTrouble(found) {
  if (found !== trouble) report(found);
  trouble = found;
}
