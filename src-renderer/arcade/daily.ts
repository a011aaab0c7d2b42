// Today's challenges, and the log of their results.
import { useEffect, useState } from 'react';
import type { GameId } from '@shared/app/launch-request';
import type { Challenge } from '@shared/games/arcade/daily';
import { withResult } from '@shared/games/arcade/daily-log';
import { isSound, seal } from '@shared/games/arcade/seal';
import type { DailyGoal } from '@shared/games/rules';
import { formatDate } from '@shared/text/format';
import { stored } from '../app/stored';
import { useAttention } from './attention';
import { proveInBackground } from './background';

export const dailyLog = stored('arcade-daily');
const kept = stored('arcade-challenges');
const keptVersion = 1;
const underWay = new Map<string, Promise<Challenge>>();

export const today = () => formatDate(Date.now());

/** Follows midnight, and a return from sleep, which timers miss. */
export function useToday(): string {
  const [day, setDay] = useState(today);
  useEffect(() => {
    const look = () => setDay(today());
    const timer = setTimeout(look, new Date().setHours(24, 0, 1) - Date.now());
    const stopFollowing = useAttention.subscribe(look);
    return () => {
      clearTimeout(timer);
      stopFollowing();
    };
  }, [day]);
  return day;
}

async function prove(game: GameId, day: string): Promise<Challenge> {
  await kept.loaded;
  const sealed = kept.get()[game];
  const known = sealed && isSound(sealed, keptVersion) ? (JSON.parse(sealed.json) as Challenge) : undefined;
  if (known?.day === day) return known;
  const challenge = await proveInBackground(game, day);
  kept.patch({ [game]: seal(challenge, keptVersion) });
  return challenge;
}

export function challengeOf(game: GameId, day: string): Promise<Challenge> {
  const key = `${game} ${day}`;
  const challenge = underWay.get(key) ?? prove(game, day).finally(() => underWay.delete(key));
  underWay.set(key, challenge);
  return challenge;
}

export function hasPlayed(game: GameId, day: string): boolean {
  return dailyLog.get()[day]?.[game] !== undefined;
}

export function recordDaily(game: GameId, goal: DailyGoal, score: number): void {
  dailyLog.set(withResult(dailyLog.get(), game, goal, score));
}
