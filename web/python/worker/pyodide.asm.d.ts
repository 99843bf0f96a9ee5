// Importing it defines the global that `loadPyodide` would otherwise fetch, later.

export {};
