import type { Sound } from '../../arcade/sound';

/** The tunes are in D, like the march. */
export const sounds = {
  stage: [
    { wave: 'pulse', volume: 0.3, stepMs: 105, notes: 'D4:2 A4 A4:2 G4 B4:2 G4 E4:2 C5 D5:5' },
    { wave: 'triangle', volume: 0.5, stepMs: 105, notes: 'D3:3 F3:3 G3:3 C3:3 D3:5' },
  ],
  cleared: [
    { wave: 'pulse', volume: 0.3, stepMs: 110, notes: 'A4 D5 E5 F#5:2 D5 G5:2 E5 B4:2 C#5 D5:6' },
    { wave: 'triangle', volume: 0.5, stepMs: 110, notes: 'D3:3 A3:3 G3:3 A2:3 D3:6' },
  ],
  defeated: [
    { wave: 'square', volume: 0.25, stepMs: 170, delayMs: 400, notes: 'A4:2 F4 G4:2 E4 F4 C4 E4 D4:4' },
    { wave: 'sawtooth', volume: 0.25, stepMs: 170, delayMs: 400, notes: 'D2:3 C2:3 Bb1:3 D2:4' },
  ],
  fired: [
    { wave: 'sine', hz: [520, 130], durationMs: 110, volume: 0.55 },
    { wave: 'noise', hz: [6000, 1500], durationMs: 60, volume: 0.2 },
  ],
  enemyFired: [{ wave: 'pulse', hz: [900, 420], durationMs: 45, volume: 0.08 }],
  brick: [{ wave: 'noise', hz: [3200, 700], durationMs: 100, volume: 0.3 }],
  steel: [{ wave: 'triangle', hz: [330, 180], durationMs: 60, volume: 0.4 }],
  shell: [{ wave: 'sine', hz: [1500, 2300], durationMs: 60, volume: 0.3 }],
  shield: [{ wave: 'sine', hz: [300, 900, 600], durationMs: 120, volume: 0.4 }],
  armour: [
    { wave: 'sine', hz: [1245], durationMs: 200, volume: 0.3 },
    { wave: 'square', hz: [1810], durationMs: 70, volume: 0.12 },
  ],
  enemyDestroyed: [
    { wave: 'noise', hz: [2600, 300], durationMs: 320, volume: 0.45 },
    { wave: 'triangle', hz: [240, 700, 200, 520, 170, 380, 120], durationMs: 300, volume: 0.3 },
  ],
  sunk: [
    { wave: 'noise', hz: [1600, 120], durationMs: 800, volume: 0.6 },
    { wave: 'sine', hz: [160, 35], durationMs: 600, volume: 0.6 },
  ],
  alarm: [
    { wave: 'sine', notes: 'A5:2 A5:4', stepMs: 90, volume: 0.35 },
    { wave: 'sine', notes: 'C7 - C7:2', stepMs: 90, volume: 0.12 },
  ],
  dropped: [{ wave: 'sine', notes: 'D6 A5 E6 B5 G6:3', stepMs: 55, volume: 0.3 }],
  collected: [{ wave: 'pulse', notes: 'G4 D5 A5 B5 E6:3', stepMs: 50, volume: 0.28 }],
  wave: [{ wave: 'noise', hz: [500, 9000, 3000, 600], durationMs: 1100, volume: 0.5 }],
  'extra-life': [{ wave: 'square', notes: 'D5 G5 B5:2 A5 C6 E6:2 D6:4', stepMs: 75, volume: 0.28 }],
  bonus: [{ wave: 'pulse', notes: 'B5 G5 D6:2 E6:4', stepMs: 70, volume: 0.28 }],
  count: [{ wave: 'triangle', hz: [1175], durationMs: 45, volume: 0.4 }],
  slide: [{ wave: 'noise', hz: [7000, 11_000], durationMs: 160, volume: 0.08 }],
  tracks: [
    { wave: 'sawtooth', hz: [55, 62, 55], durationMs: 240, volume: 0.1, isHeld: true },
    { wave: 'noise', notes: 'A6 - E6 - A6 - D6 -', stepMs: 30, volume: 0.05 },
  ],
  paddles: [
    { wave: 'triangle', notes: 'D2 - A2 -', stepMs: 50, volume: 0.25 },
    { wave: 'noise', hz: [900, 1500, 900], durationMs: 200, volume: 0.03, isHeld: true },
  ],
} satisfies Record<string, Sound>;
