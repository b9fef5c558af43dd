// Notes and the continuous tone, through WebAudio.

import type { Note, Wave } from "../engine/types";
import { tonePitch } from "../engine/wasm";

/** Seconds in which the tone closes most of the way to a new pitch or loudness, with no click. */
const RAMP_SECONDS = 0.04;
const NOISE_RATE = 8000;

let noise: AudioBuffer | undefined;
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

/** A second of random levels, which is played faster or slower for a note's pitch. */
function noiseIn(context: AudioContext): AudioBuffer {
  const buffer = context.createBuffer(1, NOISE_RATE, NOISE_RATE);
  buffer.copyToChannel(
    Float32Array.from({ length: NOISE_RATE }, () => Math.random() * 2 - 1),
    0,
  );
  return buffer;
}

/** A source of this wave, the parameter that sets its pitch, and that parameter's value at 1 Hz. */
function sourceOf(wave: Wave, context: AudioContext) {
  if (wave !== "noise") {
    const source = new OscillatorNode(context, { type: wave });
    return { source, speed: source.frequency, unit: 1 };
  }
  const source = new AudioBufferSourceNode(context, {
    buffer: (noise ??= noiseIn(context)),
    loop: true,
  });
  return { source, speed: source.playbackRate, unit: 1 / NOISE_RATE };
}

export function playNotes(notes: Note[]): void {
  const { context, master } = (notes.length > 0 ? openOutput() : undefined) ?? {};
  if (!context || !master) return;
  for (const { pitch, to, at, length, wave, gain } of notes) {
    const start = context.currentTime + at;
    const { source, speed, unit } = sourceOf(wave, context);
    const envelope = new GainNode(context, { gain: 0 });
    speed
      .setValueAtTime(pitch * unit, start)
      .exponentialRampToValueAtTime(to * unit, start + length);
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain, start + 0.005)
      .exponentialRampToValueAtTime(0.001, start + length);
    source.connect(envelope).connect(master);
    source.start(start);
    source.stop(start + length);
  }
}

/** A short note of the site's own, at a pitch in hertz. */
export function beep(pitch: number): void {
  playNotes([{ pitch, to: pitch, at: 0, length: 0.15, wave: "triangle", gain: 1 }]);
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
