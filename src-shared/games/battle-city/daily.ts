import { type Challenge, dayNumber, provenChallenge } from '../arcade/daily';
import { demoPlayer, rules } from './rules';
import { stages } from './stages';

/** It shares no factor with the number of stages, so all of them come round before any repeats. */
const stagesSkipped = 12;

export function dailyChallenge(day: string): Challenge {
  const startLevel = 1 + ((dayNumber(day) * stagesSkipped) % stages.length);
  return provenChallenge(day, {
    rules,
    createPlayer: () => demoPlayer,
    task: `Stage ${startLevel}, against the clock`,
    startLevel,
    shares: { bronze: 0.25, silver: 0.7, gold: 1 },
  });
}
