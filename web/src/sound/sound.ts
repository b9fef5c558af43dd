// Cues and the continuous tone, through WebAudio.

import type { Cue, Note } from "../engine/types";
import { notesOf, tonePitch } from "../engine/wasm";

/** Seconds in which the tone closes most of the way to a new pitch or loudness, with no click. */
const RAMP_SECONDS = 0.04;

let masterGain = 0;
let output: { context: AudioContext; master: GainNode } | undefined;
let tone: { oscillator: OscillatorNode; gain: GainNode; height: number } | undefined;

export function canSound(): boolean {
  return "AudioContext" in window;
}

/** Browsers allow sound only after the player has done something. */
function openOutput() {
  if (masterGain === 0 || !canSound()) return undefined;
  if ("userActivation" in navigator && !navigator.userActivation.hasBeenActive) return undefined;
  if (!output) {
    const context = new AudioContext();
    output = { context, master: new GainNode(context, { gain: masterGain }) };
    output.master.connect(new DynamicsCompressorNode(context)).connect(context.destination);
  }
  if (output.context.state !== "running") output.context.resume().catch(() => undefined);
  return output;
}

/** `volume` is from 0 to 1. */
export function setVolume(volume: number): void {
  masterGain = volume * volume * 0.7;
  output?.master.gain.setTargetAtTime(masterGain, output.context.currentTime, RAMP_SECONDS);
}

export function playCue(cue: Cue): void {
  const { context, master } = openOutput() ?? {};
  if (!context || !master) return;
  const notes = JSON.parse(notesOf(JSON.stringify(cue))) as Note[];
  for (const { pitch, to, at, length, wave, gain } of notes) {
    const start = context.currentTime + at;
    const oscillator = new OscillatorNode(context, { type: wave, frequency: pitch });
    const envelope = new GainNode(context, { gain: 0 });
    oscillator.frequency
      .setValueAtTime(pitch, start)
      .exponentialRampToValueAtTime(to, start + length);
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain, start + 0.005)
      .exponentialRampToValueAtTime(0.001, start + length);
    oscillator.connect(envelope).connect(master);
    oscillator.start(start);
    oscillator.stop(start + length);
  }
}

/** Glides to a `height` from 0 to 1, or fades out. */
export function setTone(height: number | null): void {
  if (height === null) {
    const now = output?.context.currentTime ?? 0;
    tone?.gain.gain.setTargetAtTime(0, now, RAMP_SECONDS);
    tone?.oscillator.stop(now + RAMP_SECONDS * 10);
    tone = undefined;
    return;
  }
  const { context, master } = openOutput() ?? {};
  if (!context || !master || tone?.height === height) return;
  const frequency = tonePitch(height);
  if (!tone) {
    const oscillator = new OscillatorNode(context, { frequency });
    tone = { oscillator, gain: new GainNode(context, { gain: 0 }), height };
    oscillator.connect(tone.gain).connect(master);
    oscillator.start();
    tone.gain.gain.setTargetAtTime(0.45, context.currentTime, RAMP_SECONDS);
  }
  tone.height = height;
  tone.oscillator.frequency.setTargetAtTime(frequency, context.currentTime, RAMP_SECONDS);
}
