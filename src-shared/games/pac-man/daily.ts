import { type Challenge, provenChallenge } from '../arcade/daily';
import { createDemoPlayer } from './demo-player';
import { pacManRules } from './rules';

export function dailyChallenge(day: string): Challenge {
  return provenChallenge(day, {
    rules: pacManRules,
    createPlayer: createDemoPlayer,
    task: 'A new maze, two minutes',
    // The demo player sees where the ghosts will go, so even gold asks for less than it scores.
    shares: { bronze: 0.2, silver: 0.4, gold: 0.65 },
  });
}
