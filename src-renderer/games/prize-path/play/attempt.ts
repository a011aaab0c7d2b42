import type { Board } from '@shared/games/prize-path/board';
import { type Walk, dailySeed, prizePathRules } from '@shared/games/prize-path/play';
import { formatDate } from '@shared/text/format';
import { freshSeed } from '../../../arcade/seeds';
import { puzzleOptions } from '../../puzzles/options';

export const options = puzzleOptions('prize-path');

export const maxBoardNumber = 99_999_999;
const solvedBoardsKept = 200;

/** One go at a board, as it is saved. */
export interface Attempt extends Walk {
  /** The board's number; none for a board from a screenshot or the editor. */
  readonly seed?: number;
  /** Set for a daily board: "2026-12-25". */
  readonly day?: string;
  /** False once the player has had a hint, or could have seen the solution. */
  readonly isScored: boolean;
  readonly undoCount: number;
}

function seenSeeds(): string[] {
  return String(options.get().seen ?? '').split(' ');
}

/** Remembers that a board's solution was in sight, so that playing it again sets no score. */
export function markSeen({ seed }: Attempt): void {
  if (seed !== undefined)
    options.set({ seen: [...new Set([String(seed), ...seenSeeds()])].slice(0, solvedBoardsKept).join(' ') });
}

export function numberedAttempt(seed = freshSeed() % 1_000_000): Attempt {
  return { ...prizePathRules.start(seed), seed, isScored: !seenSeeds().includes(String(seed)), undoCount: 0 };
}

export function dailyAttempt(): Attempt {
  const day = formatDate(Date.now());
  return { ...numberedAttempt(dailySeed(day)), day };
}

export function ownAttempt(board: Board): Attempt {
  return { board, path: '', isScored: false, undoCount: 0 };
}

export function titleOf({ day, seed }: Attempt): string {
  return day ? `Daily board ${day}` : seed === undefined ? 'Your own board' : `Board ${seed}`;
}
