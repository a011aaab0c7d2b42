import type { Song } from '@shared/games/arcade/song';

/** A tiptoeing two-step in G minor. */
const chase: Song = {
  stepMs: 118,
  lead: 'pulse',
  bass: '1:2 -:1 1 5:2 -:2 8:2 -:1 1 5:2 3:2',
  arpeggio: '-:2 5 - -:2 3 - -:2 5 - - 3 8 -',
  drums: 'k.h.s..hk.k.s.h.',
  fill: 'k.h.s..hk.s.s.ss',
  bars: [
    ['Gm', 'G4 - Bb4 - D5:2 - C#5 D5:2 -:2 Bb4:2 G4:2'],
    ['Gm', 'F#4 G4 - D4:3 -:4 D4 E4 F4 F#4 -:2'],
    ['Cm', 'G4 - C5 - Eb5:2 - D5 Eb5:2 -:2 C5:2 G4:2'],
    ['D', 'F#4 A4 - D5:3 -:2 C5:2 Bb4:2 A4:2 F#4:2'],
    ['Gm', 'G4 - Bb4 - D5:2 - C#5 D5:2 -:2 G5:2 D5:2'],
    ['Eb', 'Eb5:3 Bb4:3 G4:2 Bb4 C5 Eb5:2 G5:4'],
    ['D', 'F#5:2 D5:2 A4:2 C5:2 Bb4:2 A4:2 F#4:2 A4:2'],
    ['Gm', 'G4:4 -:2 D4:2 G4:2 -:6'],
    ['Bb', 'F5:2 - F5 D5:2 Bb4:2 C5 D5 - F5:3 -:2'],
    ['F', 'C5:2 - C5 A4:2 F4:2 G4 A4 - C5:3 -:2'],
    ['Cm', 'Eb5:2 D5:2 C5:2 G4:2 Eb5:2 D5:2 C5:2 Eb5:2'],
    ['Gm', 'D5:6 Bb4:2 G4:4 -:4'],
    ['Eb', 'G4 Bb4 Eb5:2 - Eb5 G5:2 F5:2 Eb5:2 Bb4:4'],
    ['Cm', 'G4 C5 Eb5:2 - Eb5 G5:2 Eb5:2 D5:2 C5:4'],
    ['D', 'D5 - D5 - F#5 - F#5 - A5:4 F#5:2 C5:2'],
    ['D', 'D5:2 -:2 A4:2 -:2 D4:2 E4:2 F4:2 F#4:2'],
  ],
};

/** Against the clock. */
const rush: Song = {
  stepMs: 104,
  lead: 'square',
  bass: '1:2 8:2 1:2 8:2 1:2 8:2 5:2 8:2',
  arpeggio: '1 5 8 5 3 5 8 5 1 5 8 5 3 5 8 5',
  drums: 'k.h.s.h.k.h.s.hh',
  fill: 'k.h.s.h.kks.ssss',
  bars: [
    ['Cm', 'C5:3 G4:3 C5:2 Eb5:2 D5:2 C5:2 G4:2'],
    ['Ab', 'Ab4:3 C5:3 Eb5:6 -:2 C5 D5'],
    ['Eb', 'Eb5:3 Bb4:3 Eb5:2 G5:2 F5:2 Eb5:2 Bb4:2'],
    ['Bb', 'D5:3 F5:3 Bb4:6 -:4'],
    ['Cm', 'C5:3 G4:3 C5:2 Eb5:2 F5:2 G5:4'],
    ['Ab', 'Ab5:3 G5:3 Eb5:2 C5:4 Eb5:4'],
    ['Fm', 'F5:3 Eb5:3 C5:2 Ab4:2 C5:2 F5:4'],
    ['G', 'D5:3 B4:3 G4:6 -:4'],
    ['Ab', '-:2 C5 C5 Eb5:2 C5:2 Ab5:4 G5:2 Eb5:2'],
    ['Bb', '-:2 D5 D5 F5:2 D5:2 Bb5:4 Ab5:2 F5:2'],
    ['Gm', 'G5:3 D5:3 Bb4:2 G5:3 D5:3 Bb4:2'],
    ['Cm', 'Eb5:2 D5:2 C5:8 -:4'],
    ['Fm', 'F4:2 Ab4:2 C5:2 F5:2 Eb5:2 C5:2 Ab4:4'],
    ['Ab', 'Ab4:2 C5:2 Eb5:2 Ab5:2 G5:2 Eb5:2 C5:4'],
    ['G', 'G4 - B4 - D5 - G5 - F5:2 D5:2 B4:2 D5:2'],
    ['G', 'G5:6 -:2 G4 A4 B4 C5 D5:2 B4:2'],
  ],
};

/** For the ending. */
const feast: Song = {
  stepMs: 132,
  lead: 'triangle',
  bass: '1:4 5:2 5:2 8:4 5:4',
  arpeggio: '-:2 3 5 -:2 5 8 -:2 3 5 -:2 8 5',
  drums: 'k.h.s.h.k.h.s.h.',
  fill: 'k.h.s.h.k.s.s.ss',
  bars: [
    ['G', 'G4:2 B4:2 D5:3 C#5 D5:4 G5:4'],
    ['Em', 'E5:3 D5 B4:4 G4:4 -:4'],
    ['C', 'G4:2 C5:2 E5:3 D#5 E5:4 G5:4'],
    ['D', 'F#5:3 E5 D5:4 A4:4 -:4'],
    ['G', 'B4:2 D5:2 G5:4 A5:2 G5:2 D5:4'],
    ['C', 'E5:2 G5:2 C6:4 B5:2 A5:2 E5:4'],
    ['D', 'D5:2 F#5:2 A5:4 G5:2 F#5:2 E5:2 F#5:2'],
    ['G', 'G5:10 -:6'],
  ],
};

const lastMinute: Song = { ...rush, stepMs: 88, drums: 'khhhshhhkhkhshhh' };

export const songs = { chase, rush, lastMinute, feast };
