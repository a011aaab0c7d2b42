import type { Game } from '../../arcade/definition';

export const game: Game = {
  id: 'memory',
  title: 'Memory',
  tagline: 'Turn two cards at a time and find every pair in the fewest moves.',
  accent: '#7fe3a0',
  tables: [
    ...[8, 10, 12, 15, 18].map((pairs) => ({ id: `pairs-${pairs}`, title: `${pairs} pairs` })),
    { id: 'daily', title: 'Daily challenge' },
  ].map((table) => ({ ...table, unit: 'moves', isLowerBetter: true })),
  cover: async () => (await import('./art')).drawCover(),
  load: async () => (await import('./definition')).loadDefinition(),
};
