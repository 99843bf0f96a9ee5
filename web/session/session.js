// The queue in front of the engine. Moves are shown at once and confirmed in order; other requests go between them.

import { afterFrame } from "../frames.js";
import { keepAlive } from "../python/keep-alive.js";
import { clockSeconds, setClock } from "./clock.js";
import { busyWith, emit } from "./events.js";
import { canShow, firstOpening } from "./first-view.js";
import { knownRefusal, predict, resolveTap, viewsOnTheWay } from "./prediction.js";
import { adoptRow, FORMAT, flush, loadCurrent, read, save, setTrouble, store, write } from "./store.js";

/** @import { Intent, Need, Operations, Outcome, Problem, Reply, State, View } from "../generated/messages.js" */

/**
 * @typedef {object} Options
 * @property {(need: Need) => unknown} [meet]  Gives a task what storage cannot: a file's bytes, or a place for text.
 * @property {AbortSignal} [signal]  Heeded only then, so that a task is not cancelled once it has begun to commit.
 * @property {(reply: Reply) => void} [onAnswer]  Called before the answer is shown or saved.
 */

export const engine = keepAlive({
  firstRequest: () => row?.history && { op: "open", row },
  onState: (state) => emit("engine", state),
  onProgress: (fraction) => emit("progress", fraction),
});

export const session = {
  /** What the engine last said. @type {State | undefined} */
  state: undefined,
  /** What is on the table, which may be ahead of that. @type {View | undefined} */
  view: undefined,
  /** Aborts as soon as the position on the table changes; with the reason `OTHER_TAB` if that was done there. */
  position: new AbortController(),
  isVisible: true,
  /** Whether cards are moving on the screen. */
  isAnimated: false,
};
export const OTHER_TAB = "other tab";
const NOT_READY = { code: "not_ready" };

/** @type {import("./store.js").Current | undefined} */
let row;
/** Moves that the engine has not yet seen. @type {Intent[]} */
let pending = [];
/** The address names another deal than the stored one, so that is not shown first. */
let isHeldBack = false;
let isFollowing = false;
let isAway = false;
/** @type {Promise<unknown>} */
let turns = Promise.resolve();
/** Taking up the stored row: at the start, and the latest time that another tab wrote it. */
let [started, following] = [turns, turns];

/**
 * Show the stored game, or on a first visit a deal made at build time, and start the engine.
 * @param {string} link  What the address names.
 */
export function start(link) {
  store.onOtherTab = (blocks) => (blocks || session.isVisible) && follow();
  const opened = loadCurrent().then(async (stored) => {
    if (stored !== undefined) adoptRow(stored);
    row = stored ?? (link ? undefined : firstOpening());
    pending = waitingIn(row);
    isHeldBack = Boolean(link) && link !== row?.view?.link;
    setClock(false, Number(row?.seconds) || 0);
    if (row && canShow(row) && !isHeldBack) {
      show(predict(row.view, pending).view, "instant");
      await afterFrame();
    }
    if (!stored) saveRow();
    const reply = await run("open", { row: row ?? null, link });
    isHeldBack = false;
    await enqueue(() => session.view ?? accept(/** @type {State} */ (session.state)));
    return reply;
  });
  started = following = opened;
  return busyWith(opened);
}

/** Whether Python runs. While it does not, a tap is shown at once or dropped: nothing is saved up to happen later. */
export const isEngineReady = () => engine.state === "ready";

/** Tell the player that a tap was dropped. */
export const showNotReady = () => emit("refused", { problem: NOT_READY });

/** Play: shown at once as far as the view allows, and judged by the engine in order. @param {Intent} intent */
export function act(intent) {
  const confirmed = session.state?.view ?? row?.view;
  if (!confirmed || !session.view) return showNotReady();
  const before = predict(confirmed, pending);
  const queue = [...pending, before.whole ? resolveTap(before.view, intent) : intent];
  const after = predict(confirmed, queue);
  if (!after.whole && !isEngineReady()) {
    return emit("refused", { intent, problem: (before.whole && knownRefusal(before.view, intent)) || NOT_READY });
  }
  pending = queue;
  if (after.whole) {
    show(after.view);
    // The engine's answer would be in the way of the move's first frame.
    turns = Promise.all([turns, afterFrame()]);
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

/**
 * Ask for another game on the table, and have the player told how that went.
 * @template {"new" | "friendly" | "follow" | "link" | "restart" | "resume" | "play_again"} K
 * @param {K} op
 * @param {Operations[K]["request"]} fields
 */
export function changeGame(op, fields) {
  return isEngineReady() ? busyWith(ask(op, fields).then((reply) => emit("changed", reply))) : showNotReady();
}

/** Resolves once the moves made so far are confirmed and, as far as they can be, stored. */
export const saved = () => ask("position", {}).then(flush);

/** The clock runs, and another tab is followed, only while the page is looked at. @param {boolean} visible */
export function setVisible(visible) {
  session.isVisible = visible;
  setClock(isTimed());
  if (visible) follow();
  else if (session.view) saveRow({}, true);
}

/** The clock also stands while the table shows another game. @param {boolean} away */
export function setAway(away) {
  isAway = away;
  setClock(isTimed());
}

/** @type {(op: string, fields: object, options?: Options) => Promise<any>} */
async function run(op, fields, options = {}) {
  const { meet, signal, onAnswer } = options;
  let reply = await enqueue(() => send({ op, ...fields }, onAnswer));
  while (reply.need) {
    const { need, task } = reply;
    const given = await (need.read ? read(need.read) : need.write ? write(need.write) : meet?.(need));
    const isCancelled = signal?.aborted && !need.read && !need.write;
    reply = await enqueue(() => send({ op: isCancelled ? "cancel" : "continue", task, given }, onAnswer));
  }
  // A task dies with its worker. One that has not been fed a file, or written one, can simply begin again.
  return reply.problem?.code === "interrupted" && !meet ? run(op, fields, options) : reply;
}

/** @type {(request: { op: string, [field: string]: unknown }, onAnswer?: Options["onAnswer"]) => Promise<Reply>} */
async function send(request, onAnswer) {
  /** @type {Reply} */
  const reply = await engine.ask({ ...request, now: Date.now(), seconds: clockSeconds() });
  const { state, trouble } = reply;
  if (trouble) setTrouble(trouble);
  if (!reply.need) onAnswer?.(reply);
  if (state) {
    const arrival = state.arrival ?? (trouble ? "instant" : null);
    if (arrival) pending = [];
    if (arrival || state.seconds > clockSeconds() || state.view.won) setClock(false, state.seconds);
    if (reply.save) row = { format: FORMAT, history: reply.save.history, view: state.view, pending };
    const stuck = state.view.key === session.state?.view.key ? session.state.stuck : state.stuck;
    session.state = { ...state, arrival, stuck };
    if (!isHeldBack) accept(session.state, pending.length ? [] : state.steps);
    emit("answered", null);
  }
  if (reply.save) saveRow(reply.save.rows);
  isFollowing = false;
  return reply;
}

/** @type {(state: State, steps?: State["steps"]) => void} */
function accept(state, steps = []) {
  const { view } = predict(state.view, pending);
  const arrival = state.arrival ?? (session.view ? null : "instant");
  const isNew = view.predicted !== session.view?.predicted || JSON.stringify(view) !== JSON.stringify(session.view);
  if (arrival || isNew) show(view, arrival, viewsOnTheWay(session.view ?? view, steps));
  setClock(isTimed());
  if (!pending.length) emit("settled", state);
}

/** @type {(view: View, arrival?: State["arrival"], steps?: View[]) => void} */
function show(view, arrival, steps = []) {
  session.view = view;
  session.position.abort(isFollowing ? OTHER_TAB : undefined);
  session.position = new AbortController();
  setClock(isTimed());
  emit("view", { view, arrival, steps });
}

/** Take up what another tab has stored. Python merges it with whatever this one has not saved. */
function follow() {
  const followed = following.then(async () => {
    const stored = store.trouble === "newer" ? undefined : await loadCurrent();
    if (stored === undefined) return;
    let hasUnsaved = false;
    const onAnswer = (/** @type {Reply} */ reply) => {
      [hasUnsaved, isFollowing] = [adoptRow(stored), true];
      if (!reply.save) row = stored;
    };
    /** @type {{ answer?: Outcome }} */
    const reply = await run("open", { row: stored, saved: store.savedKey }, { onAnswer });
    if (hasUnsaved) saveRow({}, true);
    if (row === stored) for (const intent of waitingIn(stored)) act(intent);
    if (reply.answer?.notice) emit("changed", reply);
  });
  following = busyWith(followed).catch(reportError);
}

/** @type {(rows?: Record<string, string | null>, minor?: boolean) => void} */
function saveRow(rows, minor) {
  if (row) save({ ...row, pending, seconds: clockSeconds() }, rows, minor);
}

/** @type {(stored: any) => Intent[]} */
const waitingIn = (stored) => [stored?.pending ?? []].flat().filter((intent) => typeof intent?.op === "string");

const isTimed = () => session.isVisible && !isAway && Boolean(session.view?.moves) && !session.view?.won;

/** Do something once the moves made so far are confirmed. @type {<T>(task: () => T) => Promise<Awaited<T>>} */
function enqueue(task) {
  /** @type {Promise<any>} */
  const turn = turns.then(confirmPending).then(task);
  turns = turn.catch(reportError);
  return busyWith(turn);
}

async function confirmPending() {
  while (session.state && pending.length) {
    const [intent] = pending;
    const { problem } = await send({ op: "play", intent }, () => {
      pending = pending.slice(1);
    });
    if (!problem) continue;
    if (!isHeldBack) accept({ ...session.state, arrival: null });
    emit("refused", { intent, problem });
  }
}
