import { gameIds } from '@shared/app/launch-request';
import type { Game } from '../arcade/definition';

export const games = Object.values(
  import.meta.glob<Game>('./*/game.ts', { eager: true, import: 'game' }),
).toSorted((a, b) => gameIds.indexOf(a.id) - gameIds.indexOf(b.id));
