// The elements of index.html that the table works with.

/** @param {string} id */
function part(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}`);
  return element;
}

export const elements = {
  table: part("table"),
  canvas: /** @type {HTMLCanvasElement} */ (part("cards")),
  flights: part("flights"),
  columns: part("columns"),
  foundations: part("foundations"),
  stock: part("stock"),
  dealsLeft: part("deals-left"),
  announcer: part("announcer"),
};
