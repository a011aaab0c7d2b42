import { ticksPerSecond } from '../rules';
import { enemyKinds, type Event, type Player, type State } from './state';

const extraLifeScore = 20_000;
export const mostKillsBonus = 1000;
const dailyParSeconds = 180;

export function award(player: Player, points: number, events: Event[]): void {
  player.score += points;
  if (player.hasEarnedLife || player.score < extraLifeScore) return;
  player.hasEarnedLife = true;
  player.lives++;
  events.push({ type: 'extra-life' });
}

/** What a daily stage would pay if it were cleared now. */
export function clearBonusOf({ phase, phaseTicks, players }: State): number {
  const seconds = phase === 'battle' ? Math.floor(phaseTicks / ticksPerSecond) : 0;
  const secondsSaved = Math.max(0, dailyParSeconds - seconds);
  return 30 * secondsSaved + 1000 * (players[0]?.lives ?? 0);
}

export function noKills(): Player['kills'] {
  return { nipper: 0, skitter: 0, spitter: 0, hermit: 0 };
}

export function totalKills(player: Player): number {
  return enemyKinds.reduce((sum, kind) => sum + player.kills[kind], 0);
}

export function isBeaten(state: State): boolean {
  return (
    !state.isLighthouseLit || !state.players.some((player) => player.strategy === 'input' && player.lives > 0)
  );
}
