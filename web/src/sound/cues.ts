// How each cue sounds.

import type { Cue } from "../engine/types";

/** A struck note that dies away. Times are in seconds, and pitches in hertz. */
export interface Note {
  pitch: number;
  /** The pitch that it slides to. */
  to?: number;
  at?: number;
  length: number;
  wave?: OscillatorType;
  gain?: number;
}

const semitones = (aboveMiddleC: number) => 261.63 * 2 ** (aboveMiddleC / 12);
const PENTATONIC = [0, 2, 4, 7, 9];

function tune(steps: number[], pace: number, length: number): Note[] {
  return steps.map((step, index) => ({ pitch: semitones(step), at: index * pace, length }));
}

const SOUNDS: Record<Exclude<Cue, object>, Note[]> = {
  step: [{ pitch: 420, to: 340, length: 0.05, gain: 0.5 }],
  slide: [
    { pitch: 240, to: 330, length: 0.08, gain: 0.6 },
    { pitch: 180, at: 0.07, length: 0.05 },
  ],
  hop: [{ pitch: 330, to: 660, length: 0.14, wave: "sine" }],
  place: [{ pitch: 520, to: 260, length: 0.08 }],
  turn: [{ pitch: 440, to: 590, length: 0.07, gain: 0.6 }],
  take: [{ pitch: 700, to: 980, length: 0.06, gain: 0.7 }],
  drop: [{ pitch: 190, to: 70, length: 0.15, gain: 1.3 }],
  select: [{ pitch: 780, length: 0.04, wave: "sine", gain: 0.6 }],
  launch: [{ pitch: 180, to: 900, length: 0.2, wave: "sawtooth", gain: 0.25 }],
  hit: [
    { pitch: 220, to: 45, length: 0.28, wave: "sawtooth", gain: 0.6 },
    { pitch: 313, to: 60, length: 0.2, wave: "square", gain: 0.25 },
  ],
  good: tune([12, 19], 0.08, 0.2),
  bad: tune([-3, -8], 0.11, 0.22),
  clear: tune([7, 12, 16, 19], 0.05, 0.22),
  "level-up": tune([0, 7, 12, 16, 19, 24], 0.07, 0.25),
  beat: [{ pitch: 150, to: 100, length: 0.06 }],
  refuse: [{ pitch: 150, to: 125, length: 0.14, wave: "square", gain: 0.22 }],
  hint: tune([19, 26], 0.07, 0.3),
  undo: [{ pitch: 480, to: 300, length: 0.11, wave: "sine" }],
  win: [
    ...tune([0, 4, 7, 12], 0.11, 0.3),
    ...[12, 16, 19].map((step) => ({ pitch: semitones(step), at: 0.46, length: 0.9, gain: 0.6 })),
  ],
  lose: tune([4, 1, -3, -8], 0.18, 0.4),
  draw: tune([7, 2, 7], 0.15, 0.3),
};

export function notesOf(cue: Cue): Note[] {
  if (typeof cue === "string") return SOUNDS[cue];
  // Three octaves, and then round again.
  const step = cue.note % 15;
  return tune([12 * Math.floor(step / 5) + (PENTATONIC[step % 5] ?? 0)], 0, 0.35);
}
