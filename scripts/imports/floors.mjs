/**
 * Each layer's folders from the ground up. '*' stands for the features, which is every folder that is not named; '.'
 * for the files that lie in no folder. `doors` are the only modules by which other folders may enter a folder.
 * @type {Record<string, { floors: string[][], doors?: Record<string, string[]> }>}
 */
export const layers = {
  'src-shared': { floors: [['.', 'text'], ['*'], ['store', 'ipc']] },
  'src-workers': {
    floors: [
      ['.', 'disk', 'text'],
      ['places', 'archives', 'documents', 'journal', 'trash', 'servers'],
      ['*'],
      ['operations'],
    ],
  },
  'src-main': {
    floors: [
      ['.', 'jobs', 'store', 'helpers'],
      ['journal', 'operations', 'places', 'archives', 'documents', 'servers'],
      ['*'],
      ['app', 'cli'],
    ],
  },
  'src-renderer': {
    floors: [['app', 'ui'], ['commands', 'jobs', 'places'], ['*'], ['shell', '.']],
    doors: { files: ['files/public'] },
  },
};
