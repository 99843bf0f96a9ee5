// The build writes the modules that this folder declares (tools/site/assemble.py).

/** The opening views lie in this folder of the site, as 0.json and on. */
declare const openings: { folder: string; count: number };
export default openings;
