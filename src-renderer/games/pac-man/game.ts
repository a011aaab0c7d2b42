import type { Game } from '../../arcade/definition';

export const game: Game = {
  id: 'pac-man',
  title: 'Pac-Man',
  tagline: 'Clear the maze and outwit four ghosts, each with a mind of its own.',
  accent: '#ffd91f',
  cover: async () => (await import('./cover')).drawCover(),
  load: async () => (await import('./definition')).definition,
};
