// As much of a browser as settings.js and the texts need.

export const stored = {};
export const listeners = {};

Object.assign(globalThis, {
  localStorage: {
    getItem: (key) => stored[key] ?? null,
    setItem: (key, text) => Object.assign(stored, { [key]: text }),
  },
  matchMedia: () => ({ matches: false, addEventListener() {} }),
  addEventListener: (name, listener) => Object.assign(listeners, { [name]: listener }),
});
Object.defineProperty(globalThis, "navigator", { value: { languages: ["en-GB"] } });
