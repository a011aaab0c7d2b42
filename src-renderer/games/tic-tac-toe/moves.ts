// What the match and the daily round share: how a move sounds, and what a refused one says.
import { useState } from 'react';
import { type Position, markAt, resultOf } from '@shared/games/tic-tac-toe/rules';
import { type Sound, playSound } from '../../arcade/sound';
import { puzzleSounds } from '../puzzles/sounds';
import { cellNames } from './Noughts';

export const thinkingMs = 420;

export const markSounds = {
  X: [
    { wave: 'pulse', hz: [520, 780], durationMs: 60, volume: 0.3 },
    { wave: 'pulse', hz: [780, 520], durationMs: 70, volume: 0.3, delayMs: 65 },
  ],
  O: [{ wave: 'triangle', hz: [300, 480, 340], durationMs: 160, volume: 0.6 }],
} satisfies Record<string, Sound>;

/** `refuse` answers a choice of a taken cell; what it says lasts until the position changes. */
export function useRefusal(position: Position) {
  const [refusal, setRefusal] = useState<{ position: Position; cell: number }>();
  const cell = refusal?.position === position && !resultOf(position) ? refusal.cell : undefined;
  return {
    cell,
    text:
      cell === undefined
        ? undefined
        : `The ${cellNames[cell]} is taken by ${markAt(position, cell)}. Choose a free cell.`,
    refuse(chosen: number): void {
      setRefusal({ position, cell: chosen });
      playSound(puzzleSounds.refuse);
    },
  };
}
