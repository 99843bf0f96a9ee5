/** The library of puzzles, as teach/puzzles.py reads it. */
declare const library: string;
export default library;
