// The sounds of cards, made on the spot, and vibration. Both are off until the player asks for them.

import { paced, settings } from "../settings.js";

/**
 * One part of a sound: noise in a band of pitches, or a tone. The pitch glides from the first of `hertz` to the second.
 * @typedef {{ isTone?: boolean, hertz: [number, number], rise: number, seconds: number, volume: number, after?: number }} Part
 */

/** @satisfies {Record<string, Part[]>} */
const SOUNDS = {
  // A card slides over the others.
  slide: [{ hertz: [1800, 4200], rise: 0.035, seconds: 0.1, volume: 0.16 }],
  // It lands: the snap of its edge, and the thud of the table beneath the felt.
  drop: [
    { hertz: [3200, 1700], rise: 0.001, seconds: 0.035, volume: 0.75 },
    { hertz: [520, 260], rise: 0.002, seconds: 0.075, volume: 1.1 },
  ],
  // It is bent up, and springs over.
  turn: [
    { hertz: [2400, 5600], rise: 0.05, seconds: 0.085, volume: 0.2 },
    { hertz: [4800, 2600], rise: 0.001, seconds: 0.03, volume: 0.5, after: 0.08 },
  ],
  // One of many that run off a thumb.
  tick: [{ hertz: [3600, 2200], rise: 0.001, seconds: 0.028, volume: 0.42 }],
  // A knuckle on the table.
  knock: [{ isTone: true, hertz: [190, 110], rise: 0.002, seconds: 0.09, volume: 0.3 }],
  // Its notes are set by a cue.
  bell: [
    { isTone: true, hertz: [523, 523], rise: 0.004, seconds: 1.1, volume: 0.11 },
    { isTone: true, hertz: [2092, 2092], rise: 0.002, seconds: 0.25, volume: 0.02 },
  ],
};

/** A sound, when it begins in ms, and by how many semitones it is raised. @typedef {[keyof typeof SOUNDS, number, number?]} Beat */

/** @type {(sound: keyof typeof SOUNDS, count: number, start: number, gap: number) => Beat[]} */
const series = (sound, count, start, gap) => Array.from({ length: count }, (_, index) => [sound, start + index * gap]);
/** @type {(notes: number[], start: number) => Beat[]} */
const tune = (notes, start) => notes.map((note, index) => ["bell", start + index * 120, note]);

/** The beats are timed to the cards' movements. `buzz` is the vibration: ms on and off by turns. */
const CUES = /** @satisfies {Record<string, { beats: Beat[], buzz: number[] }>} */ ({
  move: { beats: [...series("slide", 1, 0, 0), ...series("drop", 1, 130, 0)], buzz: [8] },
  turn: { beats: series("turn", 1, 20, 0), buzz: [] },
  deal: { beats: [...series("slide", 5, 0, 60), ...series("tick", 10, 280, 30)], buzz: [6, 60, 6, 60, 6] },
  opening: { beats: [...series("tick", 24, 100, 34), ...series("turn", 3, 900, 80)], buzz: [6, 60, 6, 60, 6] },
  refuse: { beats: series("knock", 2, 0, 110), buzz: [25, 50, 25] },
  run: { beats: [...series("tick", 13, 380, 30), ...tune([0, 4, 7], 800)], buzz: [15, 60, 30] },
  win: { beats: [...series("tick", 40, 1200, 22), ...tune([12, 7, 12, 16, 19, 24], 1400)], buzz: [30, 60, 30, 60, 90] },
});
/** Leaves room for the many sounds of a win or a deal, which overlap. */
const LOUDNESS = 0.6;
const REST_MS = 6000;

/** @type {{ context: AudioContext, noise: AudioBuffer } | undefined} */
let audio;
let restTimer = 0;

/** Sound and vibrate for what has happened, as far as the settings ask for it. @param {(keyof typeof CUES)[]} names */
export function cue(...names) {
  // Browsers refuse both, with a warning, until the player has touched the page.
  if (navigator.userActivation?.hasBeenActive === false) return;
  const cues = names.map((name) => CUES[name]);
  if (settings.vibration) navigator.vibrate?.(cues.findLast(({ buzz }) => buzz.length)?.buzz ?? []);
  if (!settings.sound || !window.AudioContext) return;
  audio ??= openAudio();
  const { context, noise } = audio;
  context.resume();
  for (const [sound, ms, note] of cues.flatMap(({ beats }) => beats)) {
    // No two cards sound quite the same.
    const pitch = note === undefined ? 0.88 + Math.random() * 0.24 : 2 ** (note / 12);
    for (const part of SOUNDS[sound]) play(context, noise, part, context.currentTime + paced(ms) / 1000, pitch);
  }
  // A running context keeps the audio hardware awake.
  clearTimeout(restTimer);
  restTimer = window.setTimeout(() => context.suspend(), REST_MS);
}

/** Stop what is sounding. */
export function hush() {
  clearTimeout(restTimer);
  audio?.context.close();
  audio = undefined;
}

function openAudio() {
  const context = new AudioContext();
  const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
  const samples = noise.getChannelData(0);
  samples.set(samples.map(() => Math.random() * 2 - 1));
  return { context, noise };
}

/** @type {(context: AudioContext, noise: AudioBuffer, part: Part, at: number, pitch: number) => void} */
function play(context, noise, { isTone, hertz, rise, seconds, volume, after = 0 }, at, pitch) {
  const start = at + after;
  const end = start + seconds;
  const loudness = new GainNode(context, { gain: 0 });
  loudness.gain.setValueAtTime(0, start);
  loudness.gain.linearRampToValueAtTime(volume * LOUDNESS, start + rise);
  loudness.gain.exponentialRampToValueAtTime((volume * LOUDNESS) / 100, end);
  loudness.connect(context.destination);
  const pitched = isTone ? new OscillatorNode(context) : new BiquadFilterNode(context, { type: "bandpass", Q: 0.8 });
  pitched.frequency.setValueAtTime(hertz[0] * pitch, start);
  pitched.frequency.exponentialRampToValueAtTime(hertz[1] * pitch, end);
  pitched.connect(loudness);
  if (pitched instanceof OscillatorNode) {
    pitched.start(start);
    pitched.stop(end);
    return;
  }
  const hiss = new AudioBufferSourceNode(context, { buffer: noise });
  hiss.connect(pitched);
  hiss.start(start, Math.random() * 0.8, seconds);
}
