import { type ScoreTable, type Scores, describeScore } from '@shared/games/arcade/scores';
import type { Game } from './definition';

export function tablesOf(game: Game): readonly ScoreTable[] {
  return game.tables ?? [{ id: 'points', title: 'Points' }];
}

/** The leader of the game's first table that has one. */
export function bestOf(game: Game, scores: Scores): { name: string; score: string } | undefined {
  const table = tablesOf(game).find(({ id }) => scores[id]?.length);
  const leader = table && scores[table.id]?.[0];
  return leader && { name: leader.name, score: describeScore(table, leader.score) };
}
