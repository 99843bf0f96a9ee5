// Starts a worker in PyScript's ordinary way, and asks for a deal.

import { PyWorker } from "./pyscript/core.js";

const address = (path) => new URL(path, location.href).href;

await customElements.whenDefined("py-script");
const worker = await PyWorker(address("main.py"), {
  version: address("pyodide/pyodide.mjs"),
  config: { files: { [address("edderkopp.whl")]: "./*" }, sync_main_only: true },
});
await worker.sync.ask('{"op":"open","number":1,"row":null}');
performance.mark("cards");
performance.mark("engine");
