import type { GameId } from '../app/launch-request';
import type { Challenge } from './arcade/daily';
import { dailyChallenge as arkanoid } from './arkanoid/daily';
import { dailyChallenge as battleCity } from './battle-city/daily';
import { dailyChallenge as memory } from './memory/daily';
import { dailyChallenge as pacMan } from './pac-man/daily';
import { dailyChallenge as prizePath } from './prize-path/daily';
import { dailyChallenge as ticTacToe } from './tic-tac-toe/daily';

/** Each plays its challenge through, so the window calls them in a worker. */
export const challenges: Readonly<Record<GameId, (day: string) => Challenge>> = {
  'battle-city': battleCity,
  'pac-man': pacMan,
  arkanoid,
  memory,
  'tic-tac-toe': ticTacToe,
  'prize-path': prizePath,
};
