// Loads PyScript, and has it start workers.

import RUNTIME from "../generated/runtime.js";
import { addressOf } from "./download.js";

/**
 * @typedef {object} Offered  By worker/main.py.
 * @property {(request: string) => Promise<string>} ask
 * @property {(request: string, content: ArrayBuffer) => Promise<string>} ask_with_file
 * @property {() => Promise<number>} growth
 */
/** @typedef {Worker & { sync: Offered }} PythonWorker */

const PLUGINS = ["codemirror", "deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal"];

/**
 * PyWorker hands a worker over only once Python runs, but a hook tells of each as it is made, in the order asked for.
 * @type {((worker: PythonWorker) => void)[]}
 */
const awaitingWorker = [];
/** @type {Promise<(script: string, options: object) => Promise<PythonWorker>> | undefined} */
let loading;

async function load() {
  // Editors, terminals and the like: each is a download, unless it is turned off for both of PyScript's interpreters.
  const textContent = JSON.stringify({ plugins: PLUGINS.map((name) => `!${name}`) });
  for (const tag of ["py-config", "mpy-config"]) {
    if (!document.querySelector(tag)) document.head.append(Object.assign(document.createElement(tag), { textContent }));
  }
  // Asked for together, since each would otherwise wait for the one before.
  const modules = [RUNTIME.pyscript, RUNTIME.pyscriptCore, RUNTIME.pyscriptErrors];
  const [{ PyWorker, hooks }] = await Promise.all(modules.map((file) => import(addressOf(file))));
  // This hook reaches the worker as text for eval, which our policy forbids. It serves only pyscript.fs.
  hooks.worker.onBeforeRunAsync.clear();
  hooks.main.onWorker.add((/** @type {unknown} */ _, /** @type {PythonWorker} */ worker) => {
    awaitingWorker.shift()?.(worker);
  });
  await customElements.whenDefined("py-script");
  return PyWorker;
}

/**
 * Resolves when worker/main.py has run.
 * @param {(worker: PythonWorker) => void} onCreated  Called before the worker has done anything.
 */
export async function startWorker(onCreated) {
  loading ??= load().catch((error) => {
    loading = undefined;
    throw error;
  });
  const PyWorker = await loading;
  awaitingWorker.push(onCreated);
  return PyWorker(addressOf(RUNTIME.main), {
    version: addressOf(RUNTIME.interpreter),
    config: { sync_main_only: true },
    async: false,
  });
}
