// What can be shown before Python has started: a deal made at build time, the last view, or an open exercise.

import OPENINGS from "../generated/openings.js";
import VARIANTS from "../generated/variants.js";
import { FORMAT, randomId } from "./store.js";

/** @import { Exercise, View, Wanted } from "../generated/messages.js" */

/** @typedef {{ view: View, exercise: Exercise, wanted: Wanted, moves: string }} OpenExercise */

/** A copy of the last view, which can be had at once. It is only looked at: the game is the database's. */
const LAST_VIEW = "edderkopp:glimpse";
/** In `sessionStorage`, so that a reload resumes it and another tab does not. */
const EXERCISE = "edderkopp:exercise";
const EDITING = "edderkopp:editing";

/** @type {import("./store.js").TableRow | undefined} */
let opening;
/** @type {View | undefined} */
let keptView;

/** The game of a first visit. */
export function firstOpening() {
  if (!opening) {
    const { view, deals } = OPENINGS;
    const { tops, ...deal } = JSON.parse(deals[Math.floor(Math.random() * deals.length)]);
    const columns = view.columns.map((cards, column) => [...cards, tops[column]]);
    opening = { format: FORMAT, id: randomId(), view: { ...view, ...deal, columns }, pending: [] };
  }
  return opening;
}

/**
 * What the table will most likely show, for the time that the database takes to open.
 * @param {string} link  What the address names.
 * @param {boolean} isLikelyFirst  Nothing else speaks of an earlier visit.
 * @returns {View | undefined}
 */
export function lastView(link, isLikelyFirst) {
  const row = recall("localStorage", LAST_VIEW) ?? (isLikelyFirst && !link && firstOpening());
  return canShow(row) && (!link || link === row.view.link) ? row.view : undefined;
}

/** The game's clock when the page was last left at this position. @param {View} view */
export function secondsAtLastView({ key }) {
  const last = recall("localStorage", LAST_VIEW);
  return key && last?.view?.key === key ? Number(last.seconds) || 0 : 0;
}

/** @type {(view: View, seconds?: number) => void} */
export function keepLastView(view, seconds) {
  if (view !== keptView || seconds) keep("localStorage", LAST_VIEW, { view, seconds });
  keptView = view;
}

/** @returns {OpenExercise | undefined} */
export function openExercise() {
  const kept = recall("sessionStorage", EXERCISE);
  return canShow(kept) && kept.exercise ? kept : undefined;
}

/** @param {OpenExercise} [exercise]  None once it has been left. */
export const keepExercise = (exercise) => keep("sessionStorage", EXERCISE, exercise);

/** Whether this tab had the editor open. What was entered there is kept by that feature. */
export const wasEditing = () => Boolean(recall("sessionStorage", EDITING)?.isOpen);

/** @param {boolean} isOpen */
export const keepEditing = (isOpen) => keep("sessionStorage", EDITING, { isOpen });

/** A stored view is only a cache. One that is damaged, or a newer release's, is not shown. @param {any} row */
export function canShow(row) {
  const isCard = (/** @type {any} */ card) => Number.isInteger(card?.id) && /^([A2-9TJQK][SHDC])?$/.test(card.face);
  try {
    const { variant, columns, finish, stock, runs } = row.view;
    const lists = [finish, ...(stock ?? []), ...runs.map((/** @type {any} */ run) => run.ids)];
    const isOurs = row.format <= FORMAT && VARIANTS.some(({ id }) => id === variant);
    return isOurs && columns.length > 0 && columns.flat().every(isCard) && lists.every(Array.isArray);
  } catch {
    return false;
  }
}

/** @type {(storage: "localStorage" | "sessionStorage", key: string) => any} */
function recall(storage, key) {
  try {
    return JSON.parse(globalThis[storage].getItem(key) ?? "null");
  } catch {
    return false; // Storage is blocked, or the copy is damaged.
  }
}

/** @type {(storage: "localStorage" | "sessionStorage", key: string, value?: object) => void} */
function keep(storage, key, value) {
  try {
    globalThis[storage].setItem(key, JSON.stringify({ format: FORMAT, ...value }));
  } catch {
    // Then the next start goes without.
  }
}
