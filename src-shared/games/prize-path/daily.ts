import type { Challenge } from '../arcade/daily';
import { scoreOf } from './board';
import { dailySeed, prizePathRules } from './play';
import { analyse } from './search';

export function dailyChallenge(day: string): Challenge {
  const seed = dailySeed(day);
  const { board } = prizePathRules.start(seed);
  const gold = scoreOf(board, analyse(board).best.most.paths[0] ?? '');
  const marks = { bronze: Math.round(0.7 * gold), silver: Math.round(0.88 * gold), gold };
  return { day, seed, task: 'Find the richest path', provenScore: gold, marks };
}
