import type { PillKind } from '@shared/games/arkanoid/state';
import type { Sound } from '../../arcade/sound';

const jingle = (notes: string, bass: string, stepMs: number): Sound => [
  { wave: 'pulse', notes, stepMs, volume: 0.4 },
  { wave: 'pulse', notes, stepMs, volume: 0.12, delayMs: stepMs * 1.5 },
  { wave: 'triangle', notes: bass, stepMs, volume: 0.55 },
];
const run = (notes: string): Sound => [{ wave: 'square', notes, stepMs: 45, volume: 0.4 }];
const blast = (durationMs: number): Sound => [
  { wave: 'noise', hz: [5000, 900, 200], durationMs, volume: 0.7 },
  { wave: 'triangle', hz: [180, 35], durationMs, volume: 0.7 },
];

/** Each brick broken since the ball last left the Vaus rings one note higher. */
export const brickScale: readonly Sound[] = 'C5 D5 E5 G5 A5 C6 D6 E6 G6 A6'.split(' ').map((notes) => [
  { wave: 'square', notes, stepMs: 110, volume: 0.35 },
  { wave: 'noise', hz: [9000, 4000], durationMs: 40, volume: 0.2 },
]);

export const pillSounds: Readonly<Record<PillKind, Sound>> = {
  E: [{ wave: 'sawtooth', hz: [150, 300, 260, 620], durationMs: 320, volume: 0.4 }],
  C: run('G4 D5 G4 D5 G5:2'),
  P: run('C5 G5 C6:2'),
  D: run('E5 B5 - G5 D6 - B5 F#6:2'),
  S: [{ wave: 'triangle', hz: [900, 400, 220], durationMs: 450, volume: 0.7 }],
  L: run('A3 A4 E4 E5 A4 A5:2'),
  B: [{ wave: 'sine', hz: [200, 1600, 400, 2400], durationMs: 500 }],
};

export const sounds = {
  ready: jingle('D5 A4 D5 E5 F#5:2 A5:2 G5 E5 A5:4', 'D3:4 B2:4 G2:2 A2:4', 85),
  bossReady: jingle('D4:2 Eb4:2 D4:2 Ab4:2 G4 Eb4 D4:5', 'D2:4 D2:4 Ab2:2 D2:5', 120),
  cleared: jingle('G4 B4 D5 G5:2 F#5 G5 A5 B5:5', 'G2:3 C3:2 D3:3 G3:5', 85),
  'game-over': [...blast(700), ...jingle('-:5 A4:2 F4:2 G4 E4 F4 C#4 D4:5', '-:5 D3:4 A2:4 D2:5', 115)],
  victory: [
    ...blast(2200),
    ...jingle('-:20 D5 F#5 A5 D6:3 B5 G5 B5 D6:3 C#6 A5 C#6 E6:2 D6 F#6:7', '-:20 D3:6 G2:6 A2:6 D3:7', 110),
  ],
  'ball-lost': blast(750),
  'extra-life': run('E6 B5 E6 G#6 - B6 G#6 B6:3'),
  rebound: [{ wave: 'square', notes: 'G4', stepMs: 90, volume: 0.45 }],
  released: [{ wave: 'square', hz: [390, 780], durationMs: 90, volume: 0.4 }],
  caught: [{ wave: 'pulse', hz: [500, 180], durationMs: 110, volume: 0.4 }],
  wall: [{ wave: 'triangle', notes: 'C4', stepMs: 45, volume: 0.45 }],
  'brick-rang': [
    { wave: 'sine', hz: [1870], durationMs: 200, volume: 0.35 },
    { wave: 'sine', hz: [2790], durationMs: 130, volume: 0.25 },
  ],
  laser: [{ wave: 'sawtooth', hz: [1700, 700, 350], durationMs: 110, volume: 0.28 }],
  'enemy-destroyed': blast(220),
  'boss-hit': [...blast(260), { wave: 'square', hz: [140, 90], durationMs: 260 }],
  'boss-enraged': [
    ...blast(900),
    { wave: 'sawtooth', hz: [70, 220, 90, 330], durationMs: 900, volume: 0.4, isHeld: true },
  ],
  'boss-fired': [{ wave: 'pulse', hz: [260, 620, 180], durationMs: 160, volume: 0.35 }],
} satisfies Record<string, Sound>;
