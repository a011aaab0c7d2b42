import { useEffect } from 'react';
import type { GameId } from '@shared/app/launch-request';
import { guardClosing } from '../app/closing';
import { stored } from '../app/stored';

export const statistics = stored('arcade-statistics');

function count(game: GameId, games: number, elapsedMs: number): void {
  const { gamesFinished = 0, playedMs = 0 } = statistics.get()[game] ?? {};
  statistics.patch({
    [game]: { gamesFinished: gamesFinished + games, playedMs: playedMs + Math.round(elapsedMs) },
  });
}

export function countFinishedGame(game: GameId): void {
  count(game, 1, 0);
}

/** Adds the time for which `isPlaying` holds. */
export function usePlayTime(game: GameId, isPlaying: boolean): void {
  useEffect(() => {
    if (!isPlaying) return undefined;
    let sinceMs = performance.now();
    const bank = () => {
      count(game, 0, performance.now() - sinceMs);
      sinceMs = performance.now();
      return true;
    };
    const stopGuarding = guardClosing(bank);
    return () => {
      stopGuarding();
      bank();
    };
  }, [game, isPlaying]);
}
