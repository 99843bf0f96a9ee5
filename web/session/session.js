// The game on the table. Everything that changes it takes its turn here: moves, other games, and other tabs.

import { isServedFromStore } from "../offline.js";
import { createEngine } from "../python/keep-alive.js";
import { busyWith } from "./busy.js";
import { clockSeconds, runClock, setClock } from "./clock.js";
import { emit } from "./events.js";
import { firstOpening, isView } from "./first-view.js";
import { freshNotes, resultOf } from "./kept.js";
import { markOnce } from "./marks.js";
import { foresee, resolveTap } from "./prediction.js";
import { shelved } from "./shelf.js";
import { loadTable, saveTable, setAside, watchStore } from "./store.js";

/** @typedef {import("../types.js").View} View */
/** @typedef {import("../types.js").Intent} Intent */
/** @typedef {import("../types.js").Problem} Problem */
/** @typedef {import("./kept.js").Kept} Kept */
/** @typedef {import("./store.js").Table} Table */

const engine = createEngine({
  record: () => table?.game,
  onState: (state) => emit("engine", state),
  onProgress: (fraction) => emit("progress", fraction),
});

/** @type {Table | undefined} */
let table;
/** Whether the position is a dead end; null until that is proved either way. @type {boolean | null} */
let stuck = false;
let isShowing = false;
let position = new AbortController();
/** @type {Promise<unknown>} */
let turns = Promise.resolve();

export const session = {
  get table() {
    return table;
  },
  get stuck() {
    return stuck;
  },
  /** Aborts as soon as the position on the table changes. */
  get signal() {
    return position.signal;
  },
  ask: engine.ask,
  retry: engine.retry,
};

/**
 * Show the stored game, or on a first visit a deal made at build time, and start the engine.
 * @param {string} link  The deal that the address names, if any. Then another game is not shown first.
 */
export function start(link) {
  watchStore({ onTrouble: (trouble) => emit("trouble", trouble), onOtherTab: follow });
  document.addEventListener("visibilitychange", () => (document.hidden ? save({ minor: true }) : follow()));
  addEventListener("pagehide", () => save({ minor: true }));
  addEventListener("pageshow", (event) => event.persisted && follow());
  // On what is likely a first visit, the opening is fetched while the database is being made.
  const opening = link || isServedFromStore() ? undefined : firstOpening();
  return inTurn(async () => {
    const stored = await loadTable();
    const first = stored ?? (link ? null : await (opening ?? firstOpening()));
    if (first) await resume(first, !link || link === `${first.game.variant}/${first.game.number}`);
    if (first && !stored) await save({});
  });
}

/** Make sure that a game is showing, where `start` held one back for a link that then opened none. */
export function reveal() {
  return inTurn(async () => {
    if (!table) await install(await engine.ask({ op: "new" }), {}, undefined, []);
    else if (!isShowing) accept({ view: table.view, stuck }, "instant");
  });
}

/**
 * Play: shown at once as far as the view allows, and judged by the engine in order.
 * @param {Intent[]} intents
 */
export function act(...intents) {
  if (!table || !isShowing) return Promise.resolve();
  const before = foresee(table.view, table.pending);
  const resolved = intents.map((intent, index) => (before.whole && !index ? resolveTap(before.view, intent) : intent));
  table.pending = [...table.pending, ...resolved];
  const after = foresee(table.view, table.pending).view;
  if (after.moves > before.view.moves) show(after);
  // A running engine answers within milliseconds, and its answer is saved. One that is starting may never get to.
  if (document.body.dataset.engine !== "ready") save({});
  return inTurn(confirmPending);
}

/**
 * Put another game on the table, once the engine has replayed it in full. The one displaced goes on the shelf.
 * @param {(table: Table | undefined) => { request: object, notes?: Partial<Kept> } | null} choose
 *   Called when its turn comes.
 * @returns {Promise<{ problem?: Problem, displaced?: Kept | undefined }>}
 */
export function replaceGame(choose) {
  return inTurn(async () => {
    await takeOver();
    await confirmPending();
    const choice = choose(table && withClock(table));
    if (!choice) return {};
    const reply = await engine.ask(choice.request);
    if (reply.problem) return reply;
    const displaced = table && withClock(table).game;
    await install(reply, choice.notes ?? {}, displaced, table?.shelf ?? []);
    return { displaced };
  });
}

/**
 * Note a hint or the solver's help on the game, and on its other attempts on the shelf.
 * @param {(game: Kept) => Partial<Kept>} change
 * @param {{ count: boolean }} options  Whether the statistics learn of it now, or only with the next move.
 */
export function annotate(change, { count }) {
  if (!table) return;
  const { id, updated } = table.game;
  const noted = (/** @type {Kept} */ game) => (game.id === id ? { ...game, ...change(game) } : game);
  table.game = noted(table.game);
  table.shelf = table.shelf.map(noted);
  save({ count: count && updated > 0 });
}

/** @param {Kept[]} games */
export function addToShelf(games) {
  return inTurn(async () => {
    if (table) table.shelf = shelved(table.game, undefined, [...table.shelf, ...games]);
    await save({});
  });
}

export function markStuck() {
  stuck = true;
  emit("stuck", null);
}

/** The table, once all that was asked so far is done. */
export function settled() {
  return inTurn(async () => table && withClock(table));
}

/**
 * @param {Table} stored
 * @param {boolean} showAtOnce
 */
async function resume(stored, showAtOnce) {
  const { game, shelf, view, pending } = stored;
  const isShown = showAtOnce && isView(view);
  const resumed = { game, shelf, view, pending };
  setClock(game.seconds);
  stuck = false;
  table = isShown ? resumed : undefined;
  if (isShown) show(foresee(view, pending).view, "instant");
  const reply = await engine.ask({ op: "open", record: game });
  if (reply.problem) {
    await setAside();
    return install(await engine.ask({ op: "new" }), {}, undefined, shelf);
  }
  table = resumed;
  table.view = reply.view;
  stuck = reply.stuck;
  if (showAtOnce || pending.length) accept(reply, isShown ? undefined : "instant");
  await confirmPending();
}

/**
 * @param {{ record: import("./kept.js").GameRecord, view: View, stuck: boolean | null }} reply
 * @param {Partial<Kept>} notes
 * @param {Kept | undefined} displaced
 * @param {Kept[]} shelf
 */
async function install(reply, notes, displaced, shelf) {
  const game = { ...freshNotes(), ...notes, ...reply.record, result: resultOf(reply.view) };
  table = { game, shelf: shelved(game, displaced, shelf), view: reply.view, pending: [] };
  setClock(game.seconds);
  accept(reply, game.moves ? "instant" : "deal");
  await save({});
}

async function confirmPending() {
  while (table?.pending[0]) {
    const intent = table.pending[0];
    const reply = await engine.ask(intent);
    table.pending = table.pending.slice(1);
    if (reply.problem) {
      if (foresee(table.view, [intent]).whole) show(foresee(table.view, table.pending).view);
      emit("refused", { intent, problem: reply.problem });
    } else {
      const { game } = table;
      const moves = game.moves ? `${game.moves} ${reply.played}` : reply.played;
      table.game = { ...game, moves, updated: Math.max(Date.now(), game.updated + 1), result: resultOf(reply.view) };
      table.view = reply.view;
      accept(reply);
      markOnce("confirmed");
    }
    const isStale = !(await save({ count: !reply.problem }));
    if (isStale && (await takeOver())) emit("overtaken", null);
  }
}

/**
 * @param {{ view: View, stuck: boolean | null }} reply
 * @param {"deal" | "instant"} [fresh]
 */
function accept(reply, fresh) {
  markOnce("engine");
  const pending = table?.pending ?? [];
  stuck = pending.length ? false : reply.stuck;
  show(foresee(reply.view, pending).view, fresh);
  if (!pending.length) emit("settled", null);
}

/**
 * @param {View} view
 * @param {"deal" | "instant"} [fresh]
 */
function show(view, fresh) {
  isShowing = true;
  position.abort();
  position = new AbortController();
  runClock(view.moves > 0 && !view.won);
  emit("view", { view, fresh });
}

/** Catch up with another tab, unless this one is out of sight: then that waits until it is looked at. */
function follow() {
  if (!document.hidden) inTurn(takeOver);
}

async function takeOver() {
  const stored = await loadTable();
  if (stored) await resume(stored, true);
  return stored !== null;
}

/** @param {Parameters<typeof saveTable>[1]} options */
function save(options) {
  return table ? busyWith(saveTable(withClock(table), options)) : Promise.resolve(true);
}

/**
 * @param {Table} state
 * @returns {Table}
 */
function withClock(state) {
  return { ...state, game: { ...state.game, seconds: clockSeconds() } };
}

/**
 * @template T
 * @param {() => Promise<T>} task
 * @returns {Promise<T>}
 */
function inTurn(task) {
  const turn = turns.then(task);
  turns = turn.catch(reportError);
  return busyWith(turn);
}
