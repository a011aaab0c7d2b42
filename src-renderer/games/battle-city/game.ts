import type { Game } from '../../arcade/definition';

export const game: Game = {
  id: 'battle-city',
  title: 'Battle City',
  tagline: 'Defend the lighthouse with your tank, against clockwork crabs that plan their route.',
  accent: '#ffe08a',
  cover: async () => (await import('./cover')).drawCover(),
  load: async () => (await import('./definition')).definition,
};
