// How often each game is won, for the help and for the chart of the player's skill.

/**
 * Percentages of deals won, rounded down. `people` is the rule sheet's estimate for good play; the others are
 * measured, in docs/coach.md and docs/solver.md.
 * @type {Record<string, { people?: number, coach?: number, solver?: number }>}
 */
export const WIN_RATES = {
  spider1: { people: 50, coach: 97, solver: 100 },
  spider2: { people: 17, coach: 80, solver: 100 },
  spider4: { people: 6, coach: 42, solver: 99 },
  relaxed1: { coach: 98, solver: 100 },
  relaxed2: { coach: 81, solver: 100 },
  relaxed4: { coach: 49, solver: 100 },
  spiderette1: { coach: 72, solver: 99 },
  spiderette2: { coach: 38, solver: 97 },
  spiderette4: { coach: 15, solver: 88 },
  scorpion: { coach: 9, solver: 11 },
  simon: { coach: 94, solver: 95 },
};
