// The game in progress, and the queue in front of the engine. Moves are shown at once and confirmed in order.
// Other requests go between them.

import { afterFrame } from "../frames.js";
import { keepAlive } from "../python/keep-alive.js";
import { clockSeconds, setClock } from "./clock.js";
import { busyWith, emit } from "./events.js";
import { canShow, firstOpening, keepLastView, secondsAtLastView } from "./first-view.js";
import { knownRefusal, predict, resolveTap, viewsOnTheWay } from "./prediction.js";
import { adoptRow, FORMAT, flush, loadCurrent, read, save, setTrouble, store, write } from "./store.js";

/** @import { Intent, Need, Operations, Problem, Reply, State, View } from "../generated/messages.js" */

/**
 * @typedef {object} Options
 * @property {(need: Need) => unknown} [meet]  Gives a task what storage cannot: a file's bytes, or a place for text.
 * @property {AbortSignal} [signal]  Heeded only then, so that a task is not cancelled once it has begun to commit.
 * @property {(reply: Reply) => unknown} [onAnswer]  Called before the answer is shown or saved.
 */

export const engine = keepAlive({
  firstRequest: () => row?.history && { op: "open", row },
  onState: (state) => emit("engine", state),
  onProgress: (fraction) => emit("progress", fraction),
});

export const session = {
  /** What the engine last said of the game. @type {State | undefined} */
  state: undefined,
  /** The game as it is shown, which may be some moves ahead of that. @type {View | undefined} */
  view: undefined,
  isVisible: true,
  /** Whether cards are moving on the screen. */
  isAnimated: false,
};
const NOT_READY = { code: "not_ready" };

/** The stored row `table`, as this tab would write it. @type {import("./store.js").TableRow | undefined} */
let row;
/** Moves that the engine has not yet seen. @type {Intent[]} */
let pending = [];
/** The address names another deal than the stored one, so the stored one is not shown first. */
let isHeldBack = false;
let isClockHeld = false;
/** The player's setting. It goes with every request, and Python decides what follows from it. */
let strict = false;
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
  store.onOtherTab = (blocksSave) => (blocksSave || session.isVisible) && follow();
  const opened = open(link);
  started = following = opened;
  return busyWith(opened);
}

/** @param {string} link */
async function open(link) {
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
  const reply = await run("open", { row: row ?? null, link });
  isHeldBack = false;
  await enqueue(() => session.view ?? (session.state && accept(session.state, session.state.arrival)));
  return reply;
}

/** Whether Python runs. While it does not, a tap is shown at once or dropped: nothing is saved up to happen later. */
export const isEngineReady = () => engine.state === "ready";

/** Whether the engine has seen every move. */
export const isSettled = () => pending.length === 0;

/** Tell the player that a tap was dropped. */
export const showNotReady = () => emit("refused", { problem: NOT_READY });

/** A move in the game. It is shown at once if the view allows, and judged by the engine. @param {Intent} intent */
export function playInGame(intent) {
  const confirmed = session.state?.view ?? row?.view;
  if (!confirmed || !session.view) return showNotReady();
  const before = predict(confirmed, pending);
  const moves = [...pending, before.whole ? resolveTap(before.view, intent) : intent];
  const after = predict(confirmed, moves);
  if (!after.whole && !isEngineReady()) {
    const problem = before.whole ? knownRefusal(before.view, intent) : undefined;
    return emit("gameRefused", { intent, problem: problem ?? NOT_READY });
  }
  emit("player", intent);
  pending = moves;
  if (after.whole) {
    show(after.view);
    // The engine's answer would be in the way of the move's first frame.
    queue = Promise.all([queue, afterFrame()]);
  }
  // A running engine answers within milliseconds, and its answer is saved. One that is starting may never get to.
  if (!isEngineReady() || !session.state) saveRow();
  enqueue(() => {});
}

/**
 * Ask the engine, after the moves made so far. With neither an answer nor a problem, it was cancelled.
 * @template {keyof Operations} K
 * @param {K} op
 * @param {Operations[K]["request"]} fields
 * @param {Options} [options]
 * @returns {Promise<{ answer?: Operations[K]["answer"], problem?: Problem }>}
 */
export function ask(op, fields, options) {
  return busyWith(started.then(() => run(op, fields, options)));
}

/** Resolves once the moves made so far are confirmed and, as far as they can be, stored. */
export const saved = () => ask("position", {}).then(flush);

/** The clock runs, and another tab is followed, only while the page is looked at. @param {boolean} visible */
export function setVisible(visible) {
  session.isVisible = visible;
  setClock(isTimed());
  if (visible) follow();
  if (visible || !session.view) return;
  // A page that is reloaded is gone before the database has saved, so the clock goes with the last view too.
  keepLastView(session.view, clockSeconds());
  saveRow({}, true);
}

/** @param {boolean} isHeld */
export function setClockHeld(isHeld) {
  isClockHeld = isHeld;
  setClock(isTimed());
}

/** @param {boolean} setting */
export function setStrict(setting) {
  // Any request brings the view that goes with the new setting.
  if (setting !== strict && session.view) ask("position", {});
  strict = setting;
}

/** Make a request, and meet its needs. @type {(op: string, fields: object, options?: Options) => Promise<any>} */
async function run(op, fields, options = {}) {
  const { meet, signal, onAnswer } = options;
  let reply = await enqueue(() => send({ op, ...fields }, onAnswer));
  while (reply.need) {
    const { need, task } = reply;
    const fromStore = (need.read && read(need.read)) || (need.write && write(need.write));
    const given = await (fromStore ?? meet?.(need));
    const isCancelled = signal?.aborted && !fromStore;
    reply = await enqueue(() => send({ op: isCancelled ? "cancel" : "continue", task, given }, onAnswer));
  }
  // A task dies with its worker. One that has not been fed a file, or written one, can simply begin again.
  return reply.problem?.code === "interrupted" && !meet ? run(op, fields, options) : reply;
}

/** @type {(request: { op: string, [field: string]: unknown }, onAnswer?: Options["onAnswer"]) => Promise<Reply>} */
async function send(request, onAnswer) {
  /** @type {Reply} */
  const reply = await engine.ask({ ...request, now: Date.now(), seconds: clockSeconds(), strict });
  const { state, trouble } = reply;
  if (trouble) setTrouble(trouble);
  if (!reply.need) onAnswer?.(reply);
  if (state) {
    // If the stored game could not be read, what is on the table has nothing to do with the engine's.
    const arrival = state.arrival ?? (trouble && request.op === "open" ? "instant" : null);
    if (arrival) pending = [];
    if (arrival || state.seconds > clockSeconds() || state.view.won) setClock(false, state.seconds);
    if (reply.save) row = { format: FORMAT, history: reply.save.history, view: state.view, pending };
    session.state = state;
    if (!isHeldBack) accept(state, arrival, pending.length ? [] : state.steps);
    emit("answered", null);
  }
  if (reply.save) saveRow(reply.save.rows);
  return reply;
}

/**
 * Show the engine's state, with the moves that it has yet to see.
 * @type {(state: State, arrival?: State["arrival"], steps?: State["steps"]) => void}
 */
function accept(state, arrival = null, steps = []) {
  const { view } = predict(state.view, pending);
  const isNew = view.predicted !== session.view?.predicted || JSON.stringify(view) !== JSON.stringify(session.view);
  if (!session.view) show(view, arrival ?? "instant");
  else if (arrival || isNew) show(view, arrival, viewsOnTheWay(session.view, steps));
  setClock(isTimed());
  if (isSettled()) emit("settled", state);
}

/** @type {(view: View, arrival?: State["arrival"], steps?: View[]) => void} */
function show(view, arrival = null, steps = []) {
  session.view = view;
  setClock(isTimed());
  emit("gameView", { view, arrival, steps });
}

/** Load what another tab has stored. Python merges it with whatever this one has not saved. */
function follow() {
  following = busyWith(following.then(loadOtherTab)).catch(reportError);
}

async function loadOtherTab() {
  const stored = store.trouble === "newer" ? undefined : await loadCurrent();
  if (stored === undefined) return;
  let hasUnsaved = false;
  const onAnswer = (/** @type {Reply} */ reply) => {
    hasUnsaved = adoptRow(stored);
    if (!reply.save) row = stored;
  };
  const reply = await run("open", { row: stored, saved: store.savedKey }, { onAnswer });
  if (hasUnsaved) saveRow({}, true);
  if (row === stored) for (const intent of pendingIn(stored)) playInGame(intent);
  if (reply.answer?.notice) emit("changed", reply);
}

/** @type {(rows?: Record<string, string | null>, isMinor?: boolean) => void} */
function saveRow(rows, isMinor) {
  if (row) save({ ...row, pending, seconds: clockSeconds() }, rows, isMinor);
}

/** @type {(stored: any) => Intent[]} */
const pendingIn = (stored) => [stored?.pending ?? []].flat().filter((intent) => typeof intent?.op === "string");

function isTimed() {
  const { view, state, isVisible } = session;
  const hasEnded = view?.won || (state?.stuck && !view?.predicted);
  return isVisible && !isClockHeld && Boolean(view?.moves) && !hasEnded;
}

/** Do something once the moves made so far are confirmed. @type {<T>(task: () => T) => Promise<Awaited<T>>} */
function enqueue(task) {
  /** @type {Promise<any>} */
  const done = queue.then(confirmPending).then(task);
  queue = done.catch(reportError);
  return busyWith(done);
}

async function confirmPending() {
  while (session.state && pending.length) {
    const [intent] = pending;
    const { problem } = await send({ op: "play", intent }, () => {
      pending = pending.slice(1);
    });
    if (!problem) continue;
    if (!isHeldBack) accept(session.state);
    emit("gameRefused", { intent, problem });
  }
}
