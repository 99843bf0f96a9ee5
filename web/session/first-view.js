// What can be shown before Python has started: a deal made at build time, or the stored last view.

import OPENINGS from "../generated/openings.js";
import VARIANTS from "../generated/variants.js";
import { FORMAT, randomId } from "./store.js";

/** @import { View } from "../generated/messages.js" */

/** A copy of the last view, which can be had at once. It is only looked at: the game is the database's. */
const LAST_VIEW = "edderkopp:glimpse";

/** @type {import("./store.js").Current | undefined} */
let opening;
/** @type {View | undefined} */
let kept;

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

/** @param {View} view */
export const isFirstOpening = ({ link }) => OPENINGS.deals.some((deal) => JSON.parse(deal).link === link);

/**
 * What the table will most likely show, for the time that the database takes to open.
 * @param {string} link  What the address names.
 * @param {boolean} isLikelyFirst  Nothing else speaks of an earlier visit.
 * @returns {View | undefined}
 */
export function lastView(link, isLikelyFirst) {
  try {
    const row = JSON.parse(localStorage.getItem(LAST_VIEW) ?? "null") ?? (isLikelyFirst && !link && firstOpening());
    return canShow(row) && (!link || link === row.view.link) ? row.view : undefined;
  } catch {
    return undefined; // Storage is blocked, or the copy is damaged.
  }
}

/** @param {View | undefined} view */
export function keepLastView(view) {
  if (view === kept) return;
  kept = view;
  try {
    localStorage.setItem(LAST_VIEW, JSON.stringify({ format: FORMAT, view }));
  } catch {
    // Then the next start waits for the database.
  }
}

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
