/** The address of the puzzles and drills, as teach/library.py reads them. */
declare const address: string;
export default address;
