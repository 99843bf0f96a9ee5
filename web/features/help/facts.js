// What the help shows in every language: its pictured moves, and the chances of winning.

/** @typedef {{ topic: string, before: string, after?: string }} Example */

/** @type {Example[]} */
const BUILDING = [
  { topic: "card", before: "9S | QS 8H", after: "9S 8H | QS" },
  { topic: "run", before: "8S | JS 7H +6H", after: "8S 7H +6H | JS" },
  { topic: "mixed", before: "8S | JS 7H 6S" },
  { topic: "empty", before: " | 2H 5S +4S", after: "5S +4S | 2H" },
];
const TURN = { topic: "turn", before: "5S | ## 4S", after: "5S +4S | KH" };

/** By family. @type {Record<string, Example[]>} */
export const EXAMPLES = {
  usual: [...BUILDING, TURN],
  simon: BUILDING,
  scorpion: [
    { topic: "suit", before: "9H | QS 8H", after: "9H +8H | QS" },
    { topic: "group", before: "9H | 3D 8H KC 2S", after: "9H +8H KC 2S | 3D" },
    { topic: "king", before: " | 5D KS 7H", after: "KS 7H | 5D" },
    TURN,
  ],
};

/**
 * Percentages of deals won, rounded down. `people` is the rule sheet's estimate for good play; the others are
 * measured, in docs/coach.md and docs/solver.md. The coach had the fingerprint 176a3b4dde56269a.
 * @type {Record<string, { people?: number, coach?: number, solver?: number }>}
 */
export const CHANCES = {
  spider1: { people: 50, coach: 97, solver: 100 },
  spider2: { people: 17, coach: 80, solver: 100 },
  spider4: { people: 6, coach: 42, solver: 99 },
  relaxed1: { coach: 98, solver: 100 },
  relaxed2: { coach: 81, solver: 100 },
  relaxed4: { coach: 49, solver: 99 },
  spiderette1: { coach: 72, solver: 99 },
  spiderette2: { coach: 38, solver: 96 },
  spiderette4: { coach: 15, solver: 84 },
  scorpion: { coach: 9, solver: 11 },
  simon: { coach: 94, solver: 95 },
};
