// What the player has begun to enter or paste. It is much work, so it outlasts a panel and a reload.

/** @import { Entry } from "../../generated/messages.js" */
/** @typedef {{ entry?: Entry | null, text?: string, variant?: string }} Draft  The `variant` is the one for the text. */

const KEY = "edderkopp:draft";
const FORMAT = 1;

/** @type {Draft} */
export const draft = stored();

/** @param {Draft} changes */
export function keepDraft(changes) {
  Object.assign(draft, changes);
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...draft, format: FORMAT }));
  } catch {
    // Storage is blocked or full, and the draft lasts for this visit.
  }
}

/** @type {(entry: Entry, column: number) => number} */
export const faceDownCount = (entry, column) => entry.columns[column][0].split(" ").filter(Boolean).length;

/** @returns {Draft} */
function stored() {
  try {
    const found = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    return found.format === FORMAT ? found : {};
  } catch {
    return {};
  }
}
