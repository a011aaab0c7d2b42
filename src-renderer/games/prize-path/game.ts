import type { Game } from '../../arcade/definition';

export const game: Game = {
  id: 'prize-path',
  title: 'Prize Path',
  tagline: 'Fifteen steps, half a million routes. Find the richest, or solve a screenshot.',
  accent: '#ffd45a',
  tables: [
    { id: 'any', title: 'Any board', unit: '% of the best' },
    { id: 'daily', title: 'Daily boards', unit: '% of the best' },
  ],
  cover: async () => (await import('./art')).drawCover(),
  load: async () => (await import('./definition')).loadDefinition(),
};
