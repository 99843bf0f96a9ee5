// As much of Pyodide as interpreter.js uses.

export interface Pyodide {
  FS: { writeFile(path: string, contents: Uint8Array): void };
  runPython(code: string, ...options: object[]): unknown;
  makeMemorySnapshot(): Uint8Array<ArrayBuffer>;
}

export function loadPyodide(options: object): Promise<Pyodide>;
