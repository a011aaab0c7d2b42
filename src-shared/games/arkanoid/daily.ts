import { type Challenge, provenChallenge } from '../arcade/daily';
import { createDemoPlayer } from './demo-player';
import { rules } from './rules';

export function dailyChallenge(day: string): Challenge {
  return provenChallenge(day, {
    rules,
    createPlayer: createDemoPlayer,
    task: 'A new wall, three lives',
    shares: { bronze: 0.3, silver: 0.6, gold: 0.9 },
  });
}
