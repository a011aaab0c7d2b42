import { enemyKinds, type Event, type Player, type State } from './state';

const extraLifeScore = 20_000;
export const mostKillsBonus = 1000;

export function award(player: Player, points: number, events: Event[]): void {
  player.score += points;
  if (player.hasEarnedLife || player.score < extraLifeScore) return;
  player.hasEarnedLife = true;
  player.lives++;
  events.push({ type: 'extra-life' });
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
