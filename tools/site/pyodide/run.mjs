// Runs a Python script inside Pyodide, under Node: bytecode must come from the very Python that will load it.
// Usage: node run.mjs PYODIDE_FOLDER LIBRARY_ZIP WORK_FOLDER SCRIPT. The script sees the work folder as /host.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [indexURL, stdLibURL, work, script] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(indexURL, "pyodide.mjs")).href);
// Without each instruction's columns, which only underline tracebacks, bytecode is a quarter smaller.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ indexURL, stdLibURL, env });
pyodide.mountNodeFS("/host", work);
try {
  pyodide.runPython(await readFile(script, "utf8"), { filename: script });
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
