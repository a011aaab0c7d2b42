import type { Song } from '@shared/games/arcade/song';

/** Long notes, which leave room for the bricks to ring in the same key. */
const orbit: Song = {
  stepMs: 120,
  lead: 'triangle',
  bass: '1:3 1:3 1:2 5:3 1:3 8:2',
  arpeggio: '1 5 8 5 3 5 8 5 1 5 8 5 3 8 5 3',
  drums: 'k..h..s.h.k.s.h.',
  fill: 'k..h..s.h.k.s.ss',
  bars: [
    ['Am', 'E5:8 A4:4 C5:4'],
    ['F', 'A4:12 G4:2 A4:2'],
    ['C', 'G4:6 C5:2 E5:4 G5:4'],
    ['G', 'D5:12 -:4'],
    ['Am', 'E5:8 A5:4 G5:4'],
    ['F', 'C5:6 D5:2 F5:4 E5:2 C5:2'],
    ['Dm', 'D5:6 A4:2 F4:4 A4:4'],
    ['Em', 'B4:12 -:4'],
    ['F', 'A4:3 C5:3 F5:6 E5:2 C5:2'],
    ['G', 'B4:3 D5:3 G5:6 F5:2 D5:2'],
    ['Em', 'E5:3 G5:3 B5:6 G5:2 E5:2'],
    ['Am', 'A5:8 E5:4 -:4'],
    ['Dm', 'F5:4 E5:2 D5:2 A4:8'],
    ['F', 'C5:4 D5:2 F5:2 A5:8'],
    ['G', 'G5:4 D5:4 B4:4 D5:4'],
    ['Em', 'E5:8 B4:4 G4:4'],
  ],
};

/** For the arcade rules. */
const drive: Song = {
  stepMs: 100,
  lead: 'pulse',
  bass: '1 1 8 1 1 1 8 1 1 1 8 1 5 5 8 5',
  arpeggio: '8:2 5 3:2 5 8:2 5:2 3 1:2 3 5:2',
  drums: 'k.h.s.hkk.h.s.h.',
  fill: 'k.h.s.hkk.ssk.ss',
  bars: [
    ['C', 'G4:3 C5:3 D5:2 E5:6 D5:2'],
    ['G', 'D5:3 B4:3 G4:8 -:2'],
    ['Am', 'A4:3 C5:3 E5:2 A5:6 G5:2'],
    ['F', 'F5:3 E5:3 C5:8 -:2'],
    ['C', 'G4:3 C5:3 D5:2 E5:4 G5:4'],
    ['Em', 'B5:3 G5:3 E5:2 B4:4 E5:4'],
    ['F', 'A4:2 C5:2 F5:3 E5:3 C5:2 A4:4'],
    ['G', 'B4:2 D5:2 G5:8 -:4'],
    ['Dm', 'A5:3 F5:3 D5:2 F5:2 A5:2 G5:2 F5:2'],
    ['Am', 'E5:3 C5:3 A4:8 -:2'],
    ['F', 'F5:3 C5:3 A4:2 C5:2 F5:2 G5:2 A5:2'],
    ['C', 'G5:3 E5:3 C5:8 -:2'],
    ['Dm', 'D5:2 - D5 F5:2 A5:2 -:2 G5:2 F5:4'],
    ['Em', 'E5:2 - E5 G5:2 B5:2 -:2 A5:2 G5:4'],
    ['F', 'A5:4 F5:4 C5:4 F5:4'],
    ['G', 'G5:6 D5:2 B4:2 A4:2 G4:4'],
  ],
};

/** Half a step up and back, like something breathing. */
const doh: Song = {
  stepMs: 116,
  lead: 'sawtooth',
  bass: '1:2 1:2 1 1 8:2 1:2 1:2 1 1 5:2',
  arpeggio: '8 - 5 - 3 - 5 - 8 - 5 - 3 5 1 5',
  drums: 'k..k..s.k..k..s.',
  fill: 'k..k..s.k.s.ssss',
  bars: [
    ['Dm', 'D4:6 F4:2 A4:4 Ab4:4'],
    ['Eb', 'G4:6 Bb4:2 Eb4:8'],
    ['Dm', 'D4:6 F4:2 A4:4 D5:4'],
    ['Eb', 'Eb5:6 Bb4:2 G4:8'],
    ['Gm', 'D5:3 D5:3 Bb4:2 G4:3 A4:3 Bb4:2'],
    ['Bbm', 'Db5:3 Db5:3 Bb4:2 F4:3 Bb4:3 Db5:2'],
    ['A', 'C#5:2 E5:2 C#5:2 A4:2 Bb4:2 A4:2 G4:2 E4:2'],
    ['A', 'A4:8 Bb4:2 A4:2 E4:2 C#4:2'],
  ],
};

/** For the ending. */
const homeward: Song = {
  stepMs: 140,
  lead: 'triangle',
  bass: '1:6 5:2 8:6 5:2',
  arpeggio: '1 3 5 8 5 3 1 3 5 8 5 3 1 3 5 8',
  drums: 'k...h...s...h...',
  fill: 'k...h...s...h.hh',
  bars: [
    ['D', 'A4:4 D5:4 F#5:6 E5:2'],
    ['A', 'E5:8 C#5:4 A4:4'],
    ['Bm', 'B4:4 D5:4 F#5:4 B5:4'],
    ['G', 'G5:8 D5:4 -:4'],
    ['Em', 'G5:4 F#5:2 E5:2 B4:8'],
    ['G', 'D5:4 G5:4 B5:6 A5:2'],
    ['A', 'A5:6 G5:2 E5:4 C#5:4'],
    ['D', 'D5:12 -:4'],
  ],
};

const dohRaging: Song = { ...doh, stepMs: 90, drums: 'k.hks.hkk.hks.hh' };

export const songs = { orbit, drive, doh, dohRaging, homeward };
