// As much of Pyodide as interpreter.js uses.

interface Pyodide {
  FS: { writeFile(path: string, contents: Uint8Array): void };
  runPython(code: string): unknown;
  makeMemorySnapshot(): Uint8Array<ArrayBuffer>;
}

export function loadPyodide(options: object): Promise<Pyodide>;
