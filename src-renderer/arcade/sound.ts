// Plays synthesised sounds at the arcade's volume. The audio thread sleeps whenever nothing sounds.
import { type Sound, sampleRateHz, synthesise } from '@shared/games/arcade/synthesiser';
import { stored } from '../app/stored';

export type { Sound };

export const arcadeSettings = stored('arcade');

const sleepAfterMs = 3000;
const buffers = new WeakMap<Sound, AudioBuffer>();
const sounding = new Map<Sound, AudioBufferSourceNode>();
let output: { context: AudioContext; gain: GainNode } | undefined;
let sleepTimer: number | undefined;

function loudness(): number {
  const { volumePercent, isMuted } = arcadeSettings.get();
  // Squared, because the ear hears ratios.
  return isMuted ? 0 : 0.6 * (volumePercent / 100) ** 2;
}

arcadeSettings.subscribe(() => {
  if (output) output.gain.gain.value = loudness();
});

function wake(): NonNullable<typeof output> {
  if (!output) {
    const context = new AudioContext();
    output = { context, gain: new GainNode(context, { gain: loudness() }) };
    output.gain.connect(context.destination);
  }
  clearTimeout(sleepTimer);
  if (output.context.state === 'suspended') void output.context.resume();
  return output;
}

function bufferOf(sound: Sound): AudioBuffer {
  let buffer = buffers.get(sound);
  if (!buffer) {
    const samples = synthesise(sound);
    buffer = new AudioBuffer({ length: samples.length, sampleRate: sampleRateHz });
    buffer.copyToChannel(samples, 0);
    buffers.set(sound, buffer);
  }
  return buffer;
}

function start(sound: Sound, loop: boolean): void {
  if (loudness() === 0) return;
  stopSound(sound);
  const { context, gain } = wake();
  const source = new AudioBufferSourceNode(context, { buffer: bufferOf(sound), loop });
  source.connect(gain);
  source.onended = () => stopSound(sound);
  source.start();
  sounding.set(sound, source);
}

/** Plays it once; if it is still sounding, it starts again. Keep sounds in constants: each is synthesised once. */
export function playSound(sound: Sound): void {
  start(sound, false);
}

export function keepSounding(sound: Sound): void {
  if (!sounding.has(sound)) start(sound, true);
}

export function stopSound(sound: Sound): void {
  const source = sounding.get(sound);
  if (!source) return;
  source.onended = null;
  source.stop();
  source.disconnect();
  sounding.delete(sound);
  if (sounding.size === 0) sleepTimer = window.setTimeout(() => void output?.context.suspend(), sleepAfterMs);
}

export function stopAllSounds(): void {
  for (const sound of sounding.keys()) stopSound(sound);
}
