// The IndexedDB connection, and transactions as promises.

const NAME = "edderkopp";
const VERSION = 1;
const STORES = ["state", "games", "unreadable"];
// An open can hang for ever: behind another tab's upgrade, or in some versions of Safari.
const PATIENCE_MS = 8000;

/** @typedef {{ state: IDBObjectStore, games: IDBObjectStore, unreadable: IDBObjectStore }} Stores */

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/** A transaction was given up because the page is being left. Nothing is wrong with storage. */
export class PageLeft extends Error {}

// Safari freezes a page that is left with its transactions open, and they would block the next page for ever.
let presence = new AbortController();
addEventListener("pagehide", ({ persisted }) => persisted && presence.abort(new PageLeft()));
addEventListener("pageshow", () => {
  if (presence.signal.aborted) presence = new AbortController();
});

/**
 * Run `work` in one transaction over every store. It resolves once all is committed, and on an error nothing is.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(stores: Stores) => Promise<T>} work  May await only `result`s: anything else ends the transaction.
 * @returns {Promise<T>}
 */
export async function transact(mode, work) {
  const { signal } = presence;
  const transaction = await begin(mode, signal);
  const abort = () => {
    try {
      transaction.abort();
    } catch {
      // It has already ended.
    }
  };
  signal.addEventListener("abort", abort);
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(signal.reason ?? transaction.error ?? new Error("The transaction was aborted"));
  }).finally(() => signal.removeEventListener("abort", abort));
  const stores = /** @type {Stores} */ (
    Object.fromEntries(STORES.map((name) => [name, transaction.objectStore(name)]))
  );
  const worked = work(stores).catch((error) => {
    abort();
    throw signal.reason ?? error;
  });
  return (await Promise.all([worked, committed]))[0];
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @param {IDBTransactionMode} mode
 * @param {AbortSignal} signal
 */
async function begin(mode, signal) {
  connection ??= connect();
  try {
    const database = await connection;
    signal.throwIfAborted();
    return database.transaction(STORES, mode);
  } catch (error) {
    if (!signal.aborted) connection = undefined;
    throw error;
  }
}

async function connect() {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("state");
    request.result.createObjectStore("games", { keyPath: "id" }).createIndex("variant", "variant");
    request.result.createObjectStore("unreadable", { autoIncrement: true });
  };
  /** @type {Promise<never>} */
  const silence = new Promise((_, reject) => setTimeout(reject, PATIENCE_MS, new Error("Storage does not answer")));
  const database = await Promise.race([result(request), silence]);
  database.onclose = database.onversionchange = () => {
    database.close();
    connection = undefined;
  };
  return database;
}
