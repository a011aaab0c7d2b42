import type { Game } from '../../arcade/definition';

const modes = { solo: '1 player', pair: '2 players', ally: 'With ally', survival: 'Survival' };

export const game: Game = {
  id: 'battle-city',
  title: 'Battle City',
  tagline: 'Defend your base and its flag against enemy tanks that plan their route.',
  accent: '#ffe08a',
  tables: [
    ...Object.entries(modes).flatMap(([mode, title]) =>
      ['normal', 'hard', 'easy'].map((difficulty) => ({
        // Version 0.1 kept all its scores in 'points'.
        id: mode === 'solo' && difficulty === 'normal' ? 'points' : `${mode}-${difficulty}`,
        title: `${title} · ${difficulty}`,
      })),
    ),
    { id: 'daily', title: 'Daily challenge' },
  ],
  cover: async () => (await import('./cover')).drawCover(),
  load: async () => (await import('./definition')).definition,
};
