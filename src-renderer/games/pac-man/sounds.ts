import type { Sound } from '@shared/games/arcade/synthesiser';

const tune = (stepMs: number, melody: string, bass: string): Sound => [
  { wave: 'pulse', notes: melody, stepMs, volume: 0.4 },
  { wave: 'triangle', notes: bass, stepMs, volume: 0.55 },
];

const drone = (hz: number[], durationMs: number, volume: number): Sound => [
  { wave: 'triangle', hz, durationMs, volume, isHeld: true },
];

/** Higher and quicker at each step, as the dots run out. */
export const sirens = [0, 1, 2, 3, 4].map((step) =>
  drone(
    [330, 520, 330].map((hz) => hz * 1.19 ** step),
    480 - 55 * step,
    0.09,
  ),
);

export const chomps: readonly Sound[] = [
  [{ wave: 'triangle', hz: [620, 210], durationMs: 85, volume: 0.5, isHeld: true }],
  [{ wave: 'triangle', hz: [190, 560], durationMs: 85, volume: 0.5, isHeld: true }],
];

export const sounds = {
  opening: tune(
    120,
    'G4 C5 E5 G5:2 E5 A5:2 F5 D5 F5 A5:2 F5 B5:2 G5 A5 B5 D6 C6 B5 A5 G5 E5 G5 D5 G5 C6:4',
    'C3:2 G3:2 C3:2 E3:2 D3:2 A3:2 D3:2 F3:2 G2:2 G3:2 B2:2 D3:2 C3:2 G2:2 C3:4',
  ),
  ready: tune(110, 'G4 - G4 - C5:4', 'G2:2 G2:2 C3:4'),
  cleared: tune(90, 'E5 G5 C6 G5 F5 A5 D6 A5 G5 B5 D6 F6 E6:6', 'C3:4 D3:4 G3:4 C3:6'),
  playerOut: tune(200, 'Eb5 D5 C5 G4 Ab4:2 B4 C5:3', 'C3:2 Eb3:2 F3:2 G2 C3:3'),
  intermission: tune(
    140,
    'A4 C5 E5 - Eb5 E5 - C5 D5 F5 A5 - G#5 A5 - F5 E5 G#5 B5 - D6 C6 B5 G#5 A5 E5 C5 E5 A4:4',
    'A2:2 E3:2 A2:2 E3:2 D3:2 A3:2 D3:2 A3:2 E3:2 B2:2 E3:2 G#2:2 A2:2 E3:2 A2:4',
  ),
  fright: drone([150, 420, 240, 520], 200, 0.26),
  eyes: drone([1500, 900, 1250, 700], 240, 0.14),
  energizer: [{ wave: 'square', hz: [110, 440, 220, 880], durationMs: 280, volume: 0.35 }],
  ghostEaten: [
    { wave: 'noise', hz: [5000, 900], durationMs: 90, volume: 0.3 },
    { wave: 'pulse', hz: [160, 700, 480, 1700], durationMs: 480, volume: 0.45 },
  ],
  refilled: [{ wave: 'triangle', notes: 'G4 C5 Eb5 G5 C6 Eb6 G6:3', stepMs: 40, volume: 0.45 }],
  paceUp: [{ wave: 'pulse', hz: [220, 440, 330, 880], durationMs: 420, volume: 0.3, isHeld: true }],
  countdown: [{ wave: 'square', notes: 'C6', stepMs: 90, volume: 0.3 }],
  fruitAppeared: [{ wave: 'sine', notes: 'E6 B6:2', stepMs: 70, volume: 0.25 }],
  fruitEaten: [{ wave: 'square', notes: 'D5 A5 F#5 D6 A6:3', stepMs: 55, volume: 0.35 }],
  extraLife: [{ wave: 'square', notes: 'G5 B5 D6 G6 - D6 G6 - D6 G6:4', stepMs: 75, volume: 0.35 }],
  caught: [{ wave: 'noise', hz: [1800, 250], durationMs: 260, volume: 0.5 }],
  dying: [
    { wave: 'pulse', notes: 'A5 E5 G5 D5 F5 C5 Eb5 Bb4 Db5 Ab4 B4 F#4 A4 E4', stepMs: 100, volume: 0.4 },
    { wave: 'sine', hz: [180, 1100], durationMs: 130, delayMs: 1400, volume: 0.6 },
    { wave: 'noise', hz: [7000, 1500], durationMs: 350, delayMs: 1400, volume: 0.25 },
  ],
} satisfies Record<string, Sound>;
