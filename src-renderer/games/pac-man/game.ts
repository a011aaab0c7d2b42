import type { Game } from '../../arcade/definition';

export const game: Game = {
  id: 'pac-man',
  title: 'Pac-Man',
  tagline: 'Clear the maze and outwit four ghosts, each with a mind of its own.',
  accent: '#45e6a8',
  tables: [
    { id: 'points', title: '1 player' },
    { id: 'two', title: '2 players' },
    { id: 'generated', title: 'Endless mazes' },
    { id: 'attack', title: 'Score attack' },
    { id: 'daily', title: 'Daily challenge' },
  ],
  cover: async () => (await import('./cover')).drawCover(),
  load: async () => (await import('./definition')).definition,
};
