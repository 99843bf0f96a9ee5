// The queue in front of the engine, and what it has last said. Moves in the game are shown at once and confirmed in
// order. Commands, and the answers to Python's needs, go between them.

import { afterFrame } from "../frames.js";
import { keepAlive } from "../python/keep-alive.js";
import { clockSeconds, setClock } from "./clock.js";
import { busyWith, emit } from "./events.js";
import { canShow, firstOpening, keepLastView, secondsAtLastView } from "./kept.js";
import { isAwaited, meet, page, releaseLocks } from "./needs.js";
import { knownRefusal, predict, resolveTap, viewsOnTheWay } from "./prediction.js";
import { adoptRow, FORMAT, flush, loadCurrent, save, setTrouble, store } from "./store.js";

/** @import { Events, GameState, Intent, Need, Part, Reply, Screen, Surroundings, View } from "../generated/messages.js" */

export const engine = keepAlive({
  restore,
  onState: (state) => emit("engine", state),
  onProgress: (fraction) => emit("progress", fraction),
});

export const session = {
  /** What the engine last said of the game. @type {GameState | undefined} */
  game: undefined,
  /** The game as it is shown, which may be some moves ahead of that. @type {View | undefined} */
  view: undefined,
  /** Until the engine has answered, it has only what was stored. @type {Partial<Screen>} */
  screen: {},
  /** A panel that has been opened or closed ahead of the engine's answer. @type {{ panel: Part | null } | undefined} */
  ahead: undefined,
};
export const NOT_READY = { code: "not_ready" };

/** The stored row `table`, as this tab would write it. @type {import("./store.js").TableRow | undefined} */
let row;
/** Moves that the engine has not yet seen. @type {Intent[]} */
let pending = [];
/** The address names another deal than the stored one, so the stored one is not shown first. */
let isHeldBack = false;
/** The lent table that was shown last, unless the game has been shown since. @type {Screen["table"] | undefined} */
let shownTable;
/** @type {Surroundings} */
let surroundings = {};
/** @type {Surroundings | undefined} */
let sentSurroundings;
/** The event `open` that is under way. @type {{ fields: Events["open"], onOpened(reply: Reply): void } | undefined} */
let opening;
let timesOpened = 0;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** Resolves once the stored game has been loaded at the start. */
let started = queue;
/** The same, for the latest time that another tab wrote it. */
let following = queue;

/**
 * Show the stored game, or on a first visit a deal made at build time, and start the engine.
 * @param {string} link  What the address names.
 */
export function start(link) {
  store.onOtherTab = (blocksSave) => (blocksSave || page.isVisible) && follow();
  shownTable = session.screen.table;
  started = following = openStored(link);
  return busyWith(started);
}

/** @param {string} link */
async function openStored(link) {
  const stored = await loadCurrent();
  if (stored !== undefined) adoptRow(stored);
  row = stored ?? (link ? undefined : firstOpening());
  pending = pendingIn(row);
  isHeldBack = Boolean(link) && link !== row?.view?.link;
  if (row && canShow(row)) {
    row = { ...row, seconds: Math.max(Number(row.seconds) || 0, secondsAtLastView(row.view)) };
    setClock(false, row.seconds);
    if (!isHeldBack) {
      show(predict(row.view, pending).view, "instant");
      await afterFrame();
    }
  }
  if (!stored) saveRow();
  await open({ row: row ?? null, link, resume: session.screen.resume ?? "" }, () => {
    isHeldBack = false;
  });
  await enqueue(() => {});
}

/** Whether Python runs. While it does not, a tap is shown at once or dropped: nothing is saved up to happen later. */
export const isEngineReady = () => engine.state === "ready";

/** The names of the commands that can be given now. A view that an earlier release stored has no list. */
export const listedCommands = () => session.screen.commands ?? session.view?.commands ?? firstOpening().view.commands;

export const shownPanel = () => (session.ahead ?? session.screen).panel;

/** A move in the game. It is shown at once if the view allows, and judged by the engine. @param {Intent} intent */
export function playInGame(intent) {
  const confirmed = session.game?.view ?? row?.view;
  if (!confirmed || !session.view) return emit("refused", { problem: NOT_READY });
  const before = predict(confirmed, pending);
  const moves = [...pending, before.whole ? resolveTap(before.view, intent) : intent];
  const after = predict(confirmed, moves);
  if (!after.whole && !isEngineReady()) {
    const problem = before.whole ? knownRefusal(before.view, intent) : undefined;
    return emit("refused", { intent, problem: problem ?? NOT_READY });
  }
  pending = moves;
  if (after.whole) {
    show(after.view);
    // The engine's answer would be in the way of the move's first frame.
    queue = Promise.all([queue, afterFrame()]);
  }
  // A running engine answers within milliseconds, and its answer is saved. One that is starting may never get to.
  if (!isEngineReady() || !session.game) saveRow();
  enqueue(() => {});
}

/**
 * Tell the engine of an event, after the moves made so far. Its fields are read when its turn has come.
 * @type {<K extends keyof Events>(op: K, fields: Events[K], intent?: Intent) => Promise<Reply>}
 */
export function tell(op, fields, intent) {
  return busyWith(started.then(() => enqueue(() => request({ op, ...fields }, intent))));
}

/** Resolves once the moves made so far are confirmed and, as far as they can be, stored. */
export const saved = () => tell("look", {}).then(flush);

/** @param {Surroundings} changes */
export function setSurroundings(changes) {
  const changed = { ...surroundings, ...structuredClone(changes) };
  if (JSON.stringify(changed) === JSON.stringify(surroundings)) return;
  surroundings = changed;
  if (sentSurroundings) tell("look", {});
}

/** The clock runs, and another tab is followed, only while the page is looked at. @param {boolean} visible */
export function setVisible(visible) {
  page.isVisible = visible;
  updateClock();
  if (visible) follow();
  if (visible || !session.view) return;
  // A page that is reloaded is gone before the database has saved, so the clock goes with the last view too.
  keepLastView(session.view, clockSeconds());
  saveRow({}, true);
}

/** Before Python has answered, the clock runs from the first move of this visit. */
export function updateClock() {
  const isTimed = session.screen.isTimed ?? pending.length > 0;
  setClock(isTimed && page.isVisible && !shownPanel());
}

/** @type {(fields: Omit<Events["open"], "number">, onOpened: (reply: Reply) => void) => Promise<void>} */
function open(fields, onOpened) {
  return new Promise((resolve) => {
    timesOpened += 1;
    const numbered = { ...fields, number: timesOpened };
    opening = { fields: numbered, onOpened: (reply) => resolve(onOpened(reply)) };
    enqueue(() => request({ op: "open", ...numbered }));
  });
}

/** Give the game to a worker that replaces a dead one. @param {(request: object) => Promise<Reply>} ask */
async function restore(ask) {
  if (releaseLocks()) emit("refused", { problem: { code: "interrupted" } });
  sentSurroundings = undefined;
  const interrupted = opening?.fields;
  if (row?.history) receive(await ask(withClocks({ op: "open", number: 0, row, resume: session.screen.resume ?? "" })));
  if (interrupted) enqueue(() => opening?.fields === interrupted && request({ op: "open", ...interrupted }));
}

/** @param {{ op: string, [field: string]: unknown }} fields */
function withClocks(fields) {
  const isKnown = sentSurroundings === surroundings && fields.op !== "open";
  sentSurroundings = surroundings;
  const clocks = { now: Date.now(), offset: -new Date().getTimezoneOffset(), seconds: clockSeconds() };
  return { ...fields, ...clocks, surroundings: isKnown ? null : surroundings };
}

/** @type {(fields: { op: string, [field: string]: unknown }, intent?: Intent, content?: ArrayBuffer) => Promise<Reply>} */
async function request(fields, intent, content) {
  /** @type {Reply} */
  const reply = await engine.ask(withClocks(fields), content);
  if (fields.op === "play") pending = pending.slice(1);
  receive(reply);
  if (reply.refusal && fields.op === "play" && session.game && !isHeldBack) accept(session.game);
  if (reply.refusal && intent) emit("rejected", { intent, problem: reply.refusal });
  return reply;
}

/** @param {Reply} reply */
function receive(reply) {
  const { game, trouble, needs = {} } = reply;
  if (trouble) setTrouble(trouble);
  if (opening && reply.opened === opening.fields.number) {
    opening.onOpened(reply);
    opening = undefined;
  }
  Object.assign(session.screen, reply.screen);
  // If the stored game could not be read, what is on the table has nothing to do with the engine's.
  const arrival = game?.arrival ?? (game && trouble && !session.game ? "instant" : null);
  if (arrival) pending = [];
  if (game && (arrival || game.seconds > clockSeconds() || game.view.won)) setClock(false, game.seconds);
  session.game = game ?? session.game;
  if (reply.save && session.game) {
    row = { format: FORMAT, history: reply.save.history, view: session.game.view, pending };
    saveRow(reply.save.rows);
  }
  if (session.game && !isHeldBack) {
    if (game || !session.view) accept(session.game, arrival ?? session.game.arrival, pending.length ? [] : game?.steps);
    showTable();
  }
  if (game || reply.screen) updateClock();
  emit("reply", reply);
  for (const [name, need] of Object.entries(needs)) answer(name, need);
}

/** @type {(name: string, need: Need) => void} */
function answer(name, need) {
  const answered = meet(need).then(({ content, ...met }) =>
    inTurn(() => request({ op: "answer", need: name, ...met }, undefined, content)),
  );
  if (isAwaited(need)) busyWith(answered);
}

/**
 * Show the engine's game, with the moves that it has yet to see.
 * @type {(game: GameState, arrival?: GameState["arrival"], steps?: GameState["steps"]) => void}
 */
function accept(game, arrival = null, steps = []) {
  const { view } = predict(game.view, pending);
  const isNew = view.predicted !== session.view?.predicted || JSON.stringify(view) !== JSON.stringify(session.view);
  if (!session.view) show(view, arrival ?? "instant");
  else if (arrival || isNew) show(view, arrival, viewsOnTheWay(session.view, steps));
}

/** @type {(view: View, arrival?: GameState["arrival"], steps?: View[]) => void} */
function show(view, arrival = null, steps = []) {
  session.view = view;
  updateClock();
  if (session.screen.table) return;
  emit("view", { view, arrival: arrival ?? (shownTable ? "instant" : null), steps });
  shownTable = null;
}

/** Show the cards that the table has been lent to, or the game again. */
function showTable() {
  const { table } = session.screen;
  if (table && table !== shownTable) emit("view", { ...table, steps: [] });
  else if (!table && shownTable && session.view) show(session.view);
  shownTable = table;
}

/** Load what another tab has stored. Python merges it with whatever this one has not saved. */
function follow() {
  following = busyWith(following.then(loadOtherTab)).catch(reportError);
}

async function loadOtherTab() {
  const stored = store.trouble === "newer" ? undefined : await loadCurrent();
  if (stored === undefined) return;
  const before = row;
  let mustSave = false;
  await open({ row: stored, saved: store.savedKey }, (reply) => {
    mustSave = adoptRow(stored) || row !== before;
    if (!reply.save && row === before) row = stored;
  });
  if (mustSave) saveRow({}, true);
  if (row === stored) for (const intent of pendingIn(stored)) playInGame(intent);
}

/** @type {(rows?: Record<string, string | null>, isMinor?: boolean) => void} */
function saveRow(rows, isMinor) {
  if (row) save({ ...row, pending, seconds: clockSeconds() }, rows, isMinor);
}

/** @type {(stored: any) => Intent[]} */
const pendingIn = (stored) => [stored?.pending ?? []].flat().filter((intent) => typeof intent?.op === "string");

/** Do something once the moves made so far are confirmed. @type {<T>(task: () => T) => Promise<Awaited<T>>} */
function inTurn(task) {
  /** @type {Promise<any>} */
  const done = queue.then(confirmPending).then(task);
  queue = done.catch(reportError);
  return done;
}

/** The same, and the page is busy until then. @type {typeof inTurn} */
const enqueue = (task) => busyWith(inTurn(task));

async function confirmPending() {
  while (session.game && pending.length) await request({ op: "play", intent: pending[0] }, pending[0]);
}
