// The build writes the modules that this folder declares (tools/site/assemble.py).

/** A first visit's deals (page/first_visit.py): the view that they share, and what is each one's own, as JSON. */
declare const openings: { view: import("./messages.js").View; deals: string[] };
export default openings;
