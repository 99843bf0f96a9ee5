// A sheet lies beneath the columns and blocks nothing. Some have a head too, in the counters' place.

import { find, keepingFocus } from "./dom.js";

/**
 * What a sheet is. It adds its elements, which go when the signal is aborted, and returns a function that shows data in them.
 * @template D
 * @typedef {(signal: AbortSignal) => (data: D) => void} Sheet
 */

/**
 * If the keyboard is in the part when it goes, it goes to the cards.
 * @type {(signal: AbortSignal, part: HTMLElement, side: "before" | "after", selector: string) => void}
 */
export function addPart(signal, part, side, selector) {
  find(selector)[side](part);
  signal.addEventListener("abort", () => {
    keepingFocus(part, () => part.toggleAttribute("hidden", true));
    part.remove();
  });
}
