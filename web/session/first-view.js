// What can be shown before Python has started: a deal made at build time, or the stored last view.

import OPENINGS from "../generated/openings.js";
import VARIANTS from "../generated/variants.js";
import { FORMAT, randomId } from "./store.js";

/** @returns {Promise<import("./store.js").Current | undefined>} */
export async function firstOpening() {
  try {
    const address = `${OPENINGS.folder}/${Math.floor(Math.random() * OPENINGS.count)}.json`;
    return { format: FORMAT, id: randomId(), view: await (await fetch(address)).json(), pending: [] };
  } catch {
    return undefined; // The engine deals one instead.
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
