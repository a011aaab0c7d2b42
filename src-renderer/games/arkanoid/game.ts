import type { Game } from '../../arcade/definition';

export const game: Game = {
  id: 'arkanoid',
  title: 'Arkanoid',
  tagline: 'Break 32 walls of bricks, then face DOH.',
  accent: '#4fd8ff',
  tables: [
    { id: 'points', title: 'Classic' },
    { id: 'coin-op', title: 'Arcade mode' },
    { id: 'daily', title: 'Daily challenge' },
  ],
  cover: async () => (await import('./cover')).drawCover(),
  load: async () => (await import('./definition')).definition,
};
