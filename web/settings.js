// The player's settings. They live in localStorage, because the first paint needs them at once.

const KEY = "edderkopp:settings";
const FORMAT = 1;

/** The values that each setting may take; the first is its default. */
export const CHOICES = /** @type {const} */ ({
  language: ["auto", "nb", "en"],
  theme: ["auto", "light", "dark"],
  felt: ["green", "blue", "wine", "slate", "baize", "oak"],
  back: ["red", "blue", "plum", "night", "lattice", "rings", "fans", "selbu", "fjord"],
  face: ["auto", "traditional", "large"],
  hand: ["right", "left"],
  print: ["normal", "large"],
  speed: ["normal", "slow", "fast"],
  dim: [true, false],
  carryAtOnce: [false, true],
  hideScore: [false, true],
  showChance: [false, true],
  strict: [false, true],
  fourColour: [false, true],
  tapToSelect: [false, true],
  sound: [false, true],
  vibration: [false, true],
  winnableOnly: [false, true],
  friendlyOnly: [false, true],
  puzzleLevel: ["auto", "1", "2", "3", "4"],
  // These are not chosen. They note that the player has opened their progress, and has finished a lesson.
  ratesSkill: [false, true],
  hasHadLesson: [false, true],
});

/** @typedef {{ -readonly [K in keyof typeof CHOICES]: (typeof CHOICES)[K][number] }} Choices */
/** @typedef {Choices & { name: string, variant: string, puzzleVariant: string, tipsSeen: string[] }} Settings */

/** @type {Set<() => void>} */
const listeners = new Set();
const darkSystem = matchMedia("(prefers-color-scheme: dark)");

/** @type {Settings} */
export const settings = withDefaults(stored());

darkSystem.addEventListener("change", () => apply(settings));
addEventListener("storage", ({ key }) => key === KEY && apply(stored()));

export const isDark = () => (settings.theme === "auto" ? darkSystem.matches : settings.theme === "dark");

/** A time in the cards' movements, at the speed that the player has chosen. @param {number} ms */
export const paced = (ms) => ms * { slow: 1.8, normal: 1, fast: 0.55 }[settings.speed];

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  try {
    // Keys and values that a newer release stored stay as they are.
    localStorage.setItem(KEY, JSON.stringify({ format: FORMAT, ...stored(), ...changes }));
  } catch {
    // Storage is blocked or full. The change holds for this visit, and saving the game tells the player.
  }
  apply({ ...settings, ...changes });
}

/** A choice that was made here stands, even of the default; a backup fills in the rest. @param {object} theirs */
export function fillInSettings(theirs) {
  const chosen = stored();
  const defaults = /** @type {Record<string, unknown>} */ (withDefaults({}));
  const given = Object.entries(withDefaults({ ...theirs }));
  const added = given.filter(([name, value]) => !(name in chosen) && `${value}` !== `${defaults[name]}`);
  changeSettings(Object.fromEntries(added));
}

/** @param {Record<string, unknown>} given */
function apply(given) {
  Object.assign(settings, withDefaults(given));
  for (const listener of listeners) listener();
}

/** @param {() => void} listener */
export function onSettings(listener) {
  listeners.add(listener);
}

/** @returns {Record<string, unknown>} */
function stored() {
  try {
    const text = localStorage.getItem(KEY) ?? "{}";
    try {
      return { ...JSON.parse(text) };
    } catch {
      localStorage.setItem(`${KEY}:unreadable`, text);
    }
  } catch {
    // Storage is blocked.
  }
  return {};
}

/**
 * Settings made of whatever is valid in `given`.
 * @param {Record<string, unknown>} given
 * @returns {Settings}
 */
function withDefaults(given) {
  const choices = Object.entries(CHOICES).map(([name, values]) => [
    name,
    values.find((value) => value === given[name]) ?? values[0],
  ]);
  return {
    ...Object.fromEntries(choices),
    name: typeof given.name === "string" ? given.name : "",
    variant: typeof given.variant === "string" ? given.variant : "",
    puzzleVariant: typeof given.puzzleVariant === "string" ? given.puzzleVariant : "",
    tipsSeen: Array.isArray(given.tipsSeen) ? given.tipsSeen.map(String) : [],
  };
}
