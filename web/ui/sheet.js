// A sheet lies in the dock, with the message, and blocks nothing. Some have a head too, in the counters' place.

import { find, keepingFocus } from "./dom.js";

/**
 * What a sheet is. It adds its elements, which go when the signal is aborted, and returns a function that shows data in them.
 * @template D
 * @typedef {(signal: AbortSignal) => (data: D) => void} Sheet
 */

/** @type {(signal: AbortSignal, part: HTMLElement) => void} */
export const addToDock = (signal, part) => addAfter(signal, part, "#notice");

/**
 * If the keyboard is in the part when it goes, it goes to the cards.
 * @type {(signal: AbortSignal, part: HTMLElement, selector: string) => void}
 */
export function addAfter(signal, part, selector) {
  find(selector).after(part);
  signal.addEventListener("abort", () => {
    keepingFocus(part, () => part.toggleAttribute("hidden", true));
    part.remove();
  });
}
