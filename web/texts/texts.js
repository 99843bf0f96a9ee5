// The page's wording in the player's language. The engine sends codes; every sentence comes from here.

import { settings } from "../settings.js";
import en from "./table.en.js";
import nb from "./table.nb.js";

/** @type {Record<"en" | "nb", Record<string, string>>} */
const TEXTS = { en, nb };

/** Words that are loaded later, with the code that says them. @param {typeof TEXTS} more */
export function addTexts(more) {
  Object.assign(TEXTS.en, more.en);
  Object.assign(TEXTS.nb, more.nb);
}

/** @returns {"en" | "nb"} */
export function language() {
  if (settings.language !== "auto") return settings.language;
  const known = navigator.languages.find((tag) => /^(nb|nn|no|en)\b/i.test(tag)) ?? "en";
  return /^en/i.test(known) ? "en" : "nb";
}

/** The texts say "tap". @type {Record<"en" | "nb", Record<string, string>>} */
const FOR_A_MOUSE = { en: { Tap: "Click", tap: "click" }, nb: { Trykk: "Klikk", trykk: "klikk", trykker: "klikker" } };
const mouse = matchMedia("(hover: hover) and (pointer: fine)");

/** A text in the words for the player's finger or mouse. @param {string} text */
export function forPointer(text) {
  if (!mouse.matches) return text;
  return text.replace(/\b(tap|trykk(er)?)\b/gi, (word) => FOR_A_MOUSE[language()][word] ?? word);
}

/**
 * The text for a key, with each `{name}` filled in. Where `values.n` is 0 or 1, `<key>.none` or `<key>.one` is preferred.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function t(key, values = {}) {
  const texts = TEXTS[language()];
  const text = (values.n === 0 && texts[`${key}.none`]) || (values.n === 1 && texts[`${key}.one`]) || texts[key];
  if (text === undefined) throw new Error(`No text for ${key}`);
  return forPointer(text).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @typedef {string | (() => string)} LateText  A text's key, or a function: either follows a change of language. */

export const textOf = (/** @type {LateText} */ words) => (typeof words === "string" ? t(words) : words());

/** Fill every `[data-text]` with its text and every `[data-label]` with its accessible name. */
export function translatePage() {
  document.documentElement.lang = language();
  for (const node of document.querySelectorAll("[data-text]"))
    node.textContent = t(node.getAttribute("data-text") ?? "");
  for (const node of document.querySelectorAll("[data-label]")) {
    node.setAttribute("aria-label", t(node.getAttribute("data-label") ?? ""));
  }
}
