import type { Game } from '../../arcade/definition';

export const game: Game = {
  id: 'battle-city',
  title: 'Tidelight',
  tagline: 'A tank battle for the lighthouse, against clockwork crabs that plan their route.',
  accent: '#ffe08a',
  cover: async () => (await import('./cover')).drawCover(),
  load: async () => (await import('./definition')).definition,
};
