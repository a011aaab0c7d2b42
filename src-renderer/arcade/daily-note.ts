import { useStored } from '../app/stored';
import { dailyLog, useToday } from './daily';
import type { Game } from './definition';
import { medalNames } from './medal-art';

/** The small print under the daily challenge in a title menu. */
export function useDailyNote(game: Game): string | undefined {
  const result = useStored(dailyLog)[useToday()]?.[game.id];
  return result && `Today: ${result.medal ? medalNames[result.medal].toLowerCase() : 'no medal'}`;
}
