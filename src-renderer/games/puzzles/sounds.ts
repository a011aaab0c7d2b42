import type { Sound } from '../../arcade/sound';

export const puzzleSounds = {
  refuse: [{ wave: 'square', hz: [140, 110], durationMs: 90, volume: 0.25 }],
  undo: [{ wave: 'triangle', hz: [520, 260], durationMs: 110 }],
  hint: [{ wave: 'sine', notes: 'E6 B6:2', stepMs: 70, volume: 0.35 }],
  deal: [
    { wave: 'noise', hz: [3000, 9000], durationMs: 180, volume: 0.12 },
    { wave: 'triangle', notes: 'G4 C5 E5', stepMs: 55, volume: 0.4 },
  ],
  win: [
    { wave: 'pulse', notes: 'G4 C5 E5 G5:2 E5 A5:2 G5 C6:5', stepMs: 85, volume: 0.35, delayMs: 150 },
    { wave: 'triangle', notes: 'C3:3 E3:3 F3:2 G3 C4:5', stepMs: 85, delayMs: 150 },
  ],
  draw: [{ wave: 'triangle', notes: 'E5 D5 E5 D5:4', stepMs: 110, delayMs: 150 }],
  lose: [
    { wave: 'pulse', notes: 'A4 F4 D4 C#4:4', stepMs: 140, volume: 0.3, delayMs: 150 },
    { wave: 'triangle', notes: 'D3:3 A2:4', stepMs: 140, delayMs: 150 },
  ],
} satisfies Record<string, Sound>;
