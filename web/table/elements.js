// The elements of index.html that the table works with.

import { find } from "../ui/dom.js";

export const elements = {
  table: find("#table"),
  canvas: /** @type {HTMLCanvasElement} */ (find("#cards")),
  flights: find("#flights"),
  columns: find("#columns"),
  foundations: find("#foundations"),
  stock: find("#stock"),
  dealsLeft: find("#deals-left"),
  announcer: find("#announcer"),
};
