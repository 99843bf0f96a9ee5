// The interpreter module that PyScript loads in each worker: Pyodide, started on the files that the page has fetched.
// The build puts it beside Pyodide's own files (tools/site/runtime.py).

/** @typedef {{ wasm: WebAssembly.Module, library: ArrayBuffer, wheel: ArrayBuffer, snapshot?: ArrayBuffer }} Files */

const WHEEL = "/lib/edderkopp.whl";
/** In place of Pyodide's catalogue of packages. Pyodide refuses to start if the ABI is not its own. */
const NO_PACKAGES = { info: { abi_version: "2025_0" }, packages: {} };
/**
 * All that can be done before the snapshot: nothing here may touch JavaScript.
 * The wheel takes the working folder's place, where PyScript puts the source of a package that we have precompiled.
 * Pyodide puts that folder back at every start, so this runs after a snapshot too.
 */
const IMPORTS = `
import gc, sys
sys.path[0] = "${WHEEL}"
import edderkopp.page.engine
gc.freeze()
gc.set_threshold(50_000)  # Positions make no cycles, and a long game's replay makes many thousands.
`;

/** @returns {Promise<[device: Promise<object>, files: Promise<Files>]>} The page's two answers. */
async function greetPage() {
  // A channel of our own, because PyScript takes the worker's messages for Python's.
  const { port1, port2 } = new MessageChannel();
  postMessage({ greeting: true, lock: await holdLock() }, [port2]);
  /** @returns {Promise<any>} */
  const hear = () =>
    new Promise((resolve) => {
      port1.onmessage = ({ data }) => resolve(data);
    });
  const device = hear();
  return [device, device.then(hear)];
}

/**
 * Pyodide keeps clear of a feature that crashes Safari on an iPad. It knows an iPad by a Mac's platform and a touch
 * screen, which a worker is not told of, and it looks as it is imported.
 * @param {Promise<object>} device  What the page's `navigator` says.
 */
async function importPyodide(device) {
  for (const [name, value] of Object.entries(await device)) Object.defineProperty(navigator, name, { value });
  return import("./pyodide.mjs");
}

/**
 * Takes a lock that is released only by this worker's end.
 * @returns {Promise<string | undefined>} Its name, unless the browser allows no locks here.
 */
function holdLock() {
  const name = `edderkopp:worker:${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
  return new Promise((resolve, reject) => {
    navigator.locks.request(name, () => new Promise(() => resolve(name))).catch(reject);
  }).catch(() => undefined);
}

/**
 * PyScript opens a database for packages that we do not use, and never starts where storage is blocked.
 * In this worker it gets an empty one that touches no disk.
 */
function stubDatabase() {
  /** @param {unknown} result */
  const succeed = (result) => ({
    set onsuccess(/** @type {(event: object) => void} */ listener) {
      listener({ target: { result } });
    },
  });
  const database = { transaction: () => ({ objectStore: () => ({ getAllKeys: () => succeed([]) }) }), close() {} };
  Object.defineProperty(globalThis, "indexedDB", { value: { open: () => succeed(database) } });
}

/**
 * Pyodide has no option for files that are here already, so its two requests are answered from memory.
 * @param {Files} files
 */
function answerFromMemory({ wasm, library }) {
  globalThis.fetch = async (address) => new Response(String(address).endsWith(".zip") ? library : null);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    try {
      return { module: wasm, instance: await WebAssembly.instantiate(wasm, imports) };
    } catch (error) {
      postMessage({ failure: String(error) }); // Pyodide would only log it, and wait for ever
      throw error;
    }
  };
}

/**
 * PyScript begins by writing out its package's source, which nobody reads here. Compiling that script is slow.
 * @param {import("./pyodide.mjs").Pyodide} pyodide
 */
function skipPackageSource(pyodide) {
  const { runPython } = pyodide;
  pyodide.runPython = (code, ...options) =>
    code.includes('_Path("./pyscript/__init__.py")') ? undefined : runPython(code, ...options);
}

stubDatabase();

/** @param {object} options  PyScript's. */
export async function loadPyodide(options) {
  const greeted = greetPage().then(([device, files]) => Promise.all([files, importPyodide(device)]));
  const [[files, stock]] = await Promise.all([greeted, import("./pyodide.asm.js")]);
  answerFromMemory(files);
  const { snapshot } = files;
  const pyodide = await stock.loadPyodide({
    ...options,
    lockFileContents: NO_PACKAGES,
    _loadSnapshot: snapshot,
    _makeSnapshot: !snapshot,
  });
  pyodide.FS.writeFile(WHEEL, new Uint8Array(files.wheel));
  pyodide.runPython(IMPORTS);
  if (snapshot) {
    structuredClone(snapshot, { transfer: [snapshot] }); // frees it: Pyodide would hold on to its 20 MB
  } else {
    const { buffer } = pyodide.makeMemorySnapshot();
    postMessage({ snapshot: buffer }, [buffer]);
  }
  skipPackageSource(pyodide);
  return pyodide;
}
