// Plays synthesised sound effects.
import { type Sound, synthesise } from '@shared/games/arcade/synthesiser';
import { loudness, startBuffer, toBuffer } from './audio-output';
import { keepMusic } from './music';

export type { Sound };

const buffers = new WeakMap<Sound, AudioBuffer>();
const sounding = new Map<Sound, () => unknown>();

function start(sound: Sound, loop: boolean): void {
  if (loudness('effects') === 0) return;
  stopSound(sound);
  const buffer = buffers.get(sound) ?? toBuffer(synthesise(sound));
  buffers.set(sound, buffer);
  sounding.set(sound, startBuffer('effects', buffer, { loop, onEnded: () => stopSound(sound) }));
}

/** Plays it once; if it is still sounding, it starts again. Keep sounds in constants: each is synthesised once. */
export function playSound(sound: Sound): void {
  start(sound, false);
}

export function keepSounding(sound: Sound): void {
  if (!sounding.has(sound)) start(sound, true);
}

export function stopSound(sound: Sound): void {
  sounding.get(sound)?.();
  sounding.delete(sound);
}

/** The music too. */
export function stopAllSounds(): void {
  for (const sound of sounding.keys()) stopSound(sound);
  keepMusic(undefined);
}
