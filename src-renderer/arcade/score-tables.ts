import { type Scores, describeScore } from '@shared/games/arcade/scores';
import type { Options } from '@shared/games/rules';
import type { Game, Mode } from './definition';

export function tableIdOf(game: Game, { table }: Mode, options: Options): string {
  return (typeof table === 'function' ? table(options) : table) ?? game.tables[0]?.id ?? '';
}

/** The leader of the game's first table that has one. */
export function bestOf(game: Game, scores: Scores): { name: string; score: string } | undefined {
  const table = game.tables.find(({ id }) => scores[id]?.length);
  const leader = table && scores[table.id]?.[0];
  return leader && { name: leader.name, score: describeScore(table, leader.score) };
}
