// Stores the rows that Python hands over, unread. Saving runs behind play; a fault is reported, and tried again.

import { result, STORES, transact } from "./database.js";
import { busyWith, emit } from "./events.js";

/** @import { Stores } from "./database.js" */
/** @import { ReadResult, Intent, Range, Rows, Trouble, View, Write } from "../generated/messages.js" */

/**
 * The row `table`: Python's `history`, and what the page needs of its own before Python has started.
 * @typedef {{ format: number, history?: string, id?: string, view: View, pending: Intent[], seconds?: number }} TableRow
 */

export const FORMAT = 3;
const CURRENT = "table";
const RETRY_MS = 3000;
/** @type {Record<string, Trouble>} */
const TROUBLES = { QuotaExceededError: "full", VersionError: "newer", TimeoutError: "silent" };

export const randomId = () => Array.from(crypto.getRandomValues(new Uint32Array(3)), (n) => n.toString(36)).join("");

const writer = randomId();
const otherTabs = new BroadcastChannel(`edderkopp:${CURRENT}`);
/** The revision that this tab has adopted. It may write over that one, and over its own. @type {unknown} */
let known = Symbol();
/** To be written. A `minor` change makes no other tab stale. @type {{ row: TableRow, minor: boolean } | null} */
let due = null;
/** @type {Map<string, string | null>} */
const unsaved = new Map();
/** @type {Promise<void> | null} */
let saving = null;
let retry = 0;

export const store = {
  /** Why the game is not being saved, if it is not. @type {Trouble | null} */
  trouble: null,
  /** The position that was last stored or adopted. @type {string | null} */
  savedKey: null,
  /** Another tab has written. If that `blocks` a save, it must be loaded now. @type {(blocks: boolean) => void} */
  onOtherTab() {},
};
otherTabs.onmessage = () => store.onOtherTab(false);

const getCurrent = () => transact("readonly", ({ state }) => result(state.get(CURRENT)));

/** @returns {Promise<any>} The stored row, if there is one that this tab has not adopted. */
export async function loadCurrent() {
  const stored = await getCurrent().catch(report);
  return isOurs(stored) ? undefined : stored;
}

/** From now on this tab may write over the row. Returns whether other rows wait to be saved. @param {any} stored */
export function adoptRow(stored) {
  known = stored?.revision;
  store.savedKey = stored?.view?.key ?? null;
  due = null;
  return unsaved.size > 0;
}

/** @type {(row: TableRow, rows?: Record<string, string | null>, minor?: boolean) => void} */
export function save(row, rows = {}, minor = false) {
  due = { row, minor: minor && (due?.minor ?? true) };
  for (const [key, value] of Object.entries(rows)) unsaved.set(key, value);
  busyWith(flush());
}

/** Resolves when all is written that can be. */
export function flush() {
  saving ??= Promise.resolve().then(saveAll);
  return saving;
}

async function saveAll() {
  while (due && store.trouble !== "newer") {
    const written = due;
    const rows = [...unsaved];
    const isFresh = await transact("readwrite", async ({ state }) => {
      const stored = await result(state.get(CURRENT));
      if (!isOurs(stored)) return false;
      const stamp = written.minor && stored ? stored : { writer, revision: randomId() };
      state.put({ ...written.row, writer: stamp.writer, revision: stamp.revision }, CURRENT);
      for (const [key, text] of rows) put(state, key, text);
      return true;
    }).catch(report);
    if (isFresh === false) store.onOtherTab(!written.minor);
    if (!isFresh) break;
    if (due === written) due = null;
    for (const [key, value] of rows) if (unsaved.get(key) === value) unsaved.delete(key);
    store.savedKey = written.row.view.key;
    setTrouble(null);
    if (!written.minor) otherTabs.postMessage(null);
  }
  saving = null;
}

/**
 * What is stored, as it will be once this tab has saved.
 * @param {Range[]} ranges
 * @returns {Promise<ReadResult>}
 */
export async function read(ranges) {
  const waiting = [...unsaved];
  const readAll = (/** @type {Stores} */ stores) => Promise.all(ranges.map((one) => rowsIn(stores[one.store], one)));
  // Nobody waits a second time for storage that is known to be silent.
  const found = store.trouble === "silent" ? undefined : await transact("readonly", readAll).catch(report);
  const merged = ranges.map(({ store: name, prefix, after }, index) => {
    const { rows, after: end } = found?.[index] ?? { rows: [], after: null };
    const isWithin = (/** @type {string} */ key) =>
      key.startsWith(prefix) && key > (after ?? "") && !(end && key > end);
    const changed = new Map([...rows, ...waiting.filter(([key]) => name === "state" && isWithin(key))]);
    return { rows: [...changed].filter(([, value]) => value !== null), after: end };
  });
  return { ranges: merged, isWhole: Boolean(found) };
}

/** @type {(rows: Write) => Promise<Trouble | null>} */
export async function write({ rows, room }) {
  if (store.trouble === "newer") return "newer";
  if (room && !(await hasRoom(room))) return "full";
  return transact("readwrite", async (stores) => {
    for (const [name, key, text] of rows) put(stores[name], key, text);
    return null;
  }).catch((error) => TROUBLES[error.name] ?? "blocked");
}

/**
 * Every row as it is, for a backup when there is no engine to write one.
 * @param {(row: [store: string, key: unknown, value: unknown]) => void} take
 * @returns {Promise<boolean>} Whether storage gave them all.
 */
export async function dump(take) {
  let isWhole = true;
  for (const name of STORES) {
    /** @type {Range} */
    const range = { store: name, prefix: "", after: null, limit: 500 };
    do {
      const found = await read([range]);
      for (const [key, value] of found.ranges[0].rows) take([name, key, value]);
      range.after = found.ranges[0].after;
      isWhole &&= found.isWhole;
    } while (range.after !== null);
  }
  if (due) take(["state", CURRENT, due.row]);
  return isWhole;
}

/** @param {Trouble | null} trouble */
export function setTrouble(trouble) {
  if (trouble === store.trouble || store.trouble === "newer") return;
  // A row that could not be read is news, and stands in the way of no save.
  if (trouble !== "corrupt") store.trouble = trouble;
  emit("trouble", trouble);
}

/** Tried out in a cache, which gives the space back at once. Chromium's `estimate` is made up. @param {number} bytes */
async function hasRoom(bytes) {
  const noise = new Blob([crypto.getRandomValues(new Uint8Array(2 ** 16))]);
  try {
    const cache = await caches.open("edderkopp:room");
    const filled = cache.put("room", new Response(new Blob(Array(Math.ceil(bytes / noise.size)).fill(noise))));
    await filled.then(() => cache.delete("room"));
    return true;
  } catch (error) {
    return !(error instanceof Error && error.name === "QuotaExceededError");
  }
}

/** @type {(error: Error) => undefined} */
function report({ name }) {
  if (name !== "PageLeft") setTrouble(TROUBLES[name] ?? "blocked");
  clearTimeout(retry);
  retry = setTimeout(() => (due ? flush() : getCurrent().then(() => setTrouble(null), report)), RETRY_MS);
}

/** @type {(from: IDBObjectStore, range: Range) => Promise<Rows>} */
async function rowsIn(from, { prefix, after, limit }) {
  const onward = after === null ? null : IDBKeyRange.lowerBound(after, true);
  const range = prefix ? IDBKeyRange.bound(after ?? prefix, `${prefix}\uffff`, after !== null) : onward;
  const most = limit ?? undefined;
  const [keys, values] = await Promise.all([result(from.getAllKeys(range, most)), result(from.getAll(range, most))]);
  const last = /** @type {string} */ (keys.at(-1));
  return { rows: keys.map((key, index) => [key, values[index]]), after: keys.length === limit ? last : null };
}

/** @type {(into: IDBObjectStore, key: string, text: string | null) => unknown} */
const put = (into, key, text) => (text === null ? into.delete(key) : into.put(text, key));

/** @param {any} stored */
function isOurs(stored) {
  return stored === undefined || stored?.writer === writer || stored?.revision === known;
}
