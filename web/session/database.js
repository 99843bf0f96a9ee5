// The IndexedDB connection, and transactions as promises that always settle.

const NAME = "edderkopp";
// The rows name their format. An upgrade would need room, and would wait for ever on an old tab that is frozen.
const VERSION = 1;
export const STORES = /** @type {const} */ (["state", "games", "unreadable"]);
const PATIENCE_SECONDS = 5;

/** @typedef {Record<(typeof STORES)[number], IDBObjectStore>} Stores */

/** @type {Promise<IDBDatabase> | undefined} */
let connection;
/** How to give up each transaction that is under way. @type {Set<(reason: DOMException) => void>} */
const underWay = new Set();

let isLeft = false;

/**
 * Safari freezes a page that is left with its transactions open, and they would block the next page for ever.
 * @param {boolean} left
 */
export function setPageLeft(left) {
  isLeft = left;
  if (left) for (const giveUp of underWay) giveUp(new DOMException("", "PageLeft"));
}

/**
 * Run `work` in one transaction. It resolves once all is committed, and on an error nothing is.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(stores: Stores) => Promise<T>} work  May await only `result`s: anything else ends the transaction.
 * @returns {Promise<T>}
 */
export function transact(mode, work) {
  // A phone closes the connection behind our back, so most errors earn a second try on a new one.
  const isFinal = (/** @type {Error} */ { name }) => /PageLeft|Timeout|QuotaExceeded/.test(name);
  return attempt(mode, work).catch((error) => (isFinal(error) ? Promise.reject(error) : attempt(mode, work)));
}

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
export function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @type {typeof transact} */
async function attempt(mode, work) {
  if (isLeft) throw new DOMException("", "PageLeft");
  /** @type {(reason: DOMException) => void} */
  let giveUp = () => {};
  /** @type {Promise<never>} */
  const givenUp = new Promise((_, reject) => {
    giveUp = reject;
  });
  // Counted second by second, so that time for which the page was frozen is not held against storage.
  let waited = 0;
  const timer = setInterval(() => ++waited < PATIENCE_SECONDS || giveUp(new DOMException("", "TimeoutError")), 1000);
  underWay.add(giveUp);
  /** @type {IDBTransaction | undefined} */
  let transaction;
  try {
    connection ??= connect();
    const begun = (await Promise.race([connection, givenUp])).transaction(STORES, mode);
    transaction = begun;
    const committed = new Promise((resolve, reject) => {
      begun.oncomplete = resolve;
      begun.onabort = () => reject(begun.error ?? new Error("The transaction was aborted"));
    });
    const stores = /** @type {Stores} */ (Object.fromEntries(STORES.map((name) => [name, begun.objectStore(name)])));
    return (await Promise.race([Promise.all([work(stores), committed]), givenUp]))[0];
  } catch (error) {
    connection?.then((database) => database.close(), Boolean);
    connection = undefined;
    try {
      transaction?.abort();
    } catch {
      // It has already ended.
    }
    throw error;
  } finally {
    clearInterval(timer);
    underWay.delete(giveUp);
  }
}

async function connect() {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("state");
    request.result.createObjectStore("games", { keyPath: "id" }).createIndex("variant", "variant");
    request.result.createObjectStore("unreadable", { autoIncrement: true });
  };
  const database = await result(request);
  database.onversionchange = () => database.close();
  return database;
}
