/** The engine's table of variants, in its order. */
declare const variants: { id: string; family: string; suits: number; hasChance: boolean; showsOnlyTops: boolean }[];
export default variants;
