/** Each rank as an SVG path. The large index's is an outline with its width; the traditional one is a pen's strokes. */
declare const ranks: { large: Record<string, [string, number]>; traditional: Record<string, string> };
export default ranks;
