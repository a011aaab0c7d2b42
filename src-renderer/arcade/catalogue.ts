import { gameIds } from '@shared/app/launch-request';
import type { ScoreTable } from '@shared/games/arcade/scores';
import type { Game } from './definition';

export const games = Object.values(
  import.meta.glob<Game>('../games/*/game.ts', { eager: true, import: 'game' }),
).toSorted((a, b) => gameIds.indexOf(a.id) - gameIds.indexOf(b.id));

export function tablesOf(game: Game): readonly ScoreTable[] {
  return game.tables ?? [{ id: 'points', title: 'Points' }];
}
