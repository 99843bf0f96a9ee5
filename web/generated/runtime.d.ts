export interface RuntimeFile {
  /** From the site's root. */
  path: string;
  size: number;
  gzipped: number;
}

type Role =
  | "pyscript"
  | "pyscriptCore"
  | "pyscriptErrors"
  | "pyodide"
  | "pyodideCore"
  | "wasm"
  | "library"
  | "wheel"
  | "interpreter"
  | "main";

/** The files that Python needs (tools/site/runtime.py). */
declare const runtime: Record<Role, RuntimeFile>;
export default runtime;
