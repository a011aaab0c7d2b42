import type { Game } from '../../arcade/definition';

export const game: Game = {
  id: 'tic-tac-toe',
  title: 'Tic Tac Toe',
  tagline: 'Three in a row, against a friend or a computer that never slips.',
  accent: '#ff8a8c',
  tables: [
    { id: 'medium', title: 'Streak on medium', unit: 'wins' },
    { id: 'easy', title: 'Streak on easy', unit: 'wins' },
    { id: 'daily', title: 'Daily challenge', unit: 'solved' },
  ],
  cover: async () => (await import('./art')).drawCover(),
  load: async () => (await import('./definition')).loadDefinition(),
};
