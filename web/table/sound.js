// Quiet sounds, made on the spot, and vibration. Both are off until the player asks for them.

import { settings } from "../settings.js";

/**
 * `flicks` are the snaps of card on card, in seconds from the start. `notes` are pitches in Hz, played in turn.
 * `buzz` is the vibration: milliseconds on and off by turns.
 * @satisfies {Record<string, { flicks?: number[], notes?: number[], buzz: number[] }>}
 */
const CUES = {
  move: { flicks: [0.1], buzz: [8] },
  deal: { flicks: [0.1, 0.16, 0.22, 0.28, 0.34, 0.4, 0.46], buzz: [6, 60, 6, 60, 6] },
  refuse: { notes: [196, 165], buzz: [25, 50, 25] },
  run: { notes: [523, 659, 784], buzz: [15, 60, 30] },
  win: { notes: [523, 659, 784, 1047, 784, 1047, 1319], buzz: [30, 60, 30, 60, 90] },
};
const NOTE_SECONDS = 0.11;
const REST_MS = 3000;

/** @type {AudioContext | undefined} */
let audio;
let restTimer = 0;

/** Sound and vibrate for an event, as far as the settings ask for it. @param {keyof typeof CUES} name */
export function cue(name) {
  // Browsers refuse both, with a warning, until the player has touched the page.
  if (navigator.userActivation?.hasBeenActive === false) return;
  /** @type {{ flicks?: number[], notes?: number[], buzz: number[] }} */
  const { flicks = [], notes = [], buzz } = CUES[name];
  if (settings.vibration) navigator.vibrate?.(buzz);
  if (!settings.sound || !window.AudioContext) return;
  audio ??= new AudioContext();
  const context = audio;
  context.resume();
  for (const delay of flicks) flick(context, context.currentTime + delay);
  for (const [index, pitch] of notes.entries()) chime(context, context.currentTime + index * NOTE_SECONDS, pitch);
  // A running context keeps the audio hardware awake.
  clearTimeout(restTimer);
  restTimer = window.setTimeout(() => context.suspend(), REST_MS);
}

/** @type {(context: AudioContext, start: number) => void} */
function flick(context, start) {
  const seconds = 0.06;
  const buffer = context.createBuffer(1, Math.ceil(context.sampleRate * seconds), context.sampleRate);
  const samples = buffer.getChannelData(0);
  samples.set(samples.map(() => Math.random() * 2 - 1));
  const noise = new AudioBufferSourceNode(context, { buffer });
  const filter = new BiquadFilterNode(context, { type: "bandpass", frequency: 1500 + Math.random() * 600 });
  noise.connect(filter).connect(fading(context, start, seconds, 0.3));
  noise.start(start);
}

/** @type {(context: AudioContext, start: number, frequency: number) => void} */
function chime(context, start, frequency) {
  const seconds = 0.45;
  const tone = new OscillatorNode(context, { type: "triangle", frequency });
  tone.connect(fading(context, start, seconds, 0.08));
  tone.start(start);
  tone.stop(start + seconds);
}

/**
 * A volume control on the speaker, which rises to `peak` at once and then fades out.
 * @type {(context: AudioContext, start: number, seconds: number, peak: number) => AudioNode}
 */
function fading(context, start, seconds, peak) {
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setValueAtTime(0, start);
  volume.gain.linearRampToValueAtTime(peak, start + 0.004);
  volume.gain.exponentialRampToValueAtTime(0.0005, start + seconds);
  volume.connect(context.destination);
  return volume;
}
