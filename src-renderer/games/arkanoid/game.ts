import type { Game } from '../../arcade/definition';

export const game: Game = {
  id: 'arkanoid',
  title: 'Arkanoid',
  tagline: 'Break 32 walls of bricks, then face DOH.',
  accent: '#4fd8ff',
  cover: async () => (await import('./cover')).drawCover(),
  load: async () => (await import('./definition')).definition,
};
