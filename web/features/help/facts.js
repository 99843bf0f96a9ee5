// What the help shows in every language: its pictured moves.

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
