// The build writes the modules that this folder declares (tools/site/assemble.py).

/** A hash of every file in the build. */
export const BUILD: string;
/** How many opening views there are, as openings/0.json and on. */
export const OPENINGS: number;
