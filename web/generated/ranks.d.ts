/** Each rank's outline and width (tools/site/font.py). It stands on the origin, and a capital is 100 tall. */
declare const ranks: Record<string, [path: string, width: number]>;
export default ranks;
