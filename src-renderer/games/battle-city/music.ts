import type { Song } from '@shared/games/arcade/song';

/** A march in D minor. */
const march: Song = {
  stepMs: 112,
  lead: 'square',
  bass: '1:3 1 5:2 1:2 1:3 1 5:2 8:2',
  arpeggio: '-:2 1 5 -:2 3 5 -:2 1 5 -:2 3 8',
  drums: 'k.h.s.hsk.h.s.ss',
  fill: 'k.h.s.ssk.sss.ss',
  bars: [
    ['Dm', 'D4:3 D4 A4:4 G4:2 F4:2 E4:2 F4:2'],
    ['Dm', 'D4:6 A3:2 D4:2 E4:2 F4:2 A4:2'],
    ['Bb', 'Bb4:3 Bb4 F4:4 D5:4 C5:2 Bb4:2'],
    ['C', 'C5:6 G4:2 E4:4 -:4'],
    ['Dm', 'D4:3 D4 A4:4 G4:2 F4:2 G4:2 A4:2'],
    ['Dm', 'D5:6 C5:2 A4:4 F4:4'],
    ['Gm', 'G4:3 A4 Bb4:4 D5:2 Bb4:2 G4:2 Bb4:2'],
    ['A', 'A4:8 E4:2 A4:2 C#5:2 E5:2'],
    ['F', 'F5:6 E5:2 C5:4 A4:4'],
    ['C', 'E5:6 D5:2 C5:4 G4:4'],
    ['Gm', 'D5:3 D5 Bb4:4 G4:2 A4:2 Bb4:2 D5:2'],
    ['Dm', 'A4:6 F4:2 D4:4 -:4'],
    ['Bb', 'F4:2 Bb4:2 D5:4 F5:3 E5 D5:4'],
    ['C', 'G4:2 C5:2 E5:4 G5:3 F5 E5:4'],
    ['A', 'E5:3 E5 C#5:4 A4:3 A4 C#5:4'],
    ['A', 'E5:8 -:4 A3:2 C#4:2'],
  ],
};

/** For survival, and the last stages. */
const siege: Song = {
  stepMs: 98,
  lead: 'sawtooth',
  bass: '1:2 1 1 1:2 8:2 1:2 1 1 5:2 8:2',
  arpeggio: '1 - 5 - 8 - 5 - 1 - 5 - 8 5 3 5',
  drums: 'k.hks.h.k.hks.hh',
  fill: 'k.hks.h.s.ssksss',
  bars: [
    ['Em', 'E4:2 -:1 E4:2 -:1 G4:2 B4:4 A4:2 G4:2'],
    ['Em', 'F#4:2 G4:2 E4:8 -:4'],
    ['C', 'E4:2 -:1 E4:2 -:1 G4:2 C5:4 B4:2 A4:2'],
    ['D', 'F#4:2 A4:2 D5:8 -:4'],
    ['Em', 'E5:3 D5:3 B4:2 E5:3 D5:3 B4:2'],
    ['G', 'D5:3 B4:3 G4:2 A4:2 B4:2 D5:4'],
    ['Am', 'C5:3 B4:3 A4:2 E4:2 A4:2 C5:2 E5:2'],
    ['B', 'D#5:6 B4:2 F#4:4 -:4'],
    ['C', 'G5:6 E5:2 C5:2 E5:2 G5:4'],
    ['D', 'F#5:6 D5:2 A4:2 D5:2 F#5:4'],
    ['Em', 'G5:2 F#5:2 E5:2 B4:2 G4:2 B4:2 E5:4'],
    ['Em', 'B4:8 -:8'],
    ['Am', 'A4:2 C5:2 E5:4 D5:2 C5:2 A4:4'],
    ['C', 'G4:2 C5:2 E5:4 G5:2 E5:2 C5:4'],
    ['B', 'B4:2 D#5:2 F#5:4 A5:2 F#5:2 D#5:4'],
    ['B', 'B4:4 -:2 B4 B4 B4:4 -:4'],
  ],
};

/** The march again, in the major. */
const parade: Song = {
  stepMs: 128,
  lead: 'pulse',
  bass: '1:4 5:4 8:4 5:4',
  arpeggio: '1:2 3:2 5:2 8:2 5:2 3:2 5:2 8:2',
  drums: 'k...s.s.k...s.ss',
  fill: 'k.s.s.ssk.s.ssss',
  bars: [
    ['D', 'D4:3 D4 A4:4 G4:2 F#4:2 G4:2 A4:2'],
    ['D', 'D5:6 C#5:2 A4:4 F#4:4'],
    ['G', 'G4:3 A4 B4:4 D5:4 B4:4'],
    ['A', 'A4:8 E4:2 A4:2 C#5:2 E5:2'],
    ['Bm', 'F#5:6 E5:2 D5:4 B4:4'],
    ['G', 'G5:6 F#5:2 D5:4 B4:4'],
    ['A', 'A4:2 C#5:2 E5:4 G5:3 F#5 E5:4'],
    ['D', 'D5:12 -:4'],
  ],
};

export const songs = { march, siege, parade };
