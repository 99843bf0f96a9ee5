// How often each game is won. `python3 build.py remake` writes this file, and docs/win-rates.md has the method.

/**
 * Percentages of deals won, rounded down. `people` is the rule sheet's estimate for good play.
 * @type {Record<string, { people?: number, coach?: number, solver?: number }>}
 */
export const WIN_RATES = {
  spider1: { people: 50, coach: 97, solver: 100 },
  spider2: { people: 17, coach: 84, solver: 100 },
  spider4: { people: 6, coach: 51, solver: 99 },
  relaxed1: { coach: 96, solver: 100 },
  relaxed2: { coach: 84, solver: 100 },
  relaxed4: { coach: 49, solver: 100 },
  spiderette1: { coach: 77, solver: 99 },
  spiderette2: { coach: 42, solver: 97 },
  spiderette4: { coach: 16, solver: 88 },
  scorpion: { coach: 7, solver: 11 },
  simon: { coach: 93, solver: 95 },
};
