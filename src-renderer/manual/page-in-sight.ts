import { type ViewId, useNavigation } from '../app/navigation';
import type { GameId } from '@shared/app/launch-request';
import { useOpened } from '../arcade/opened-game';

const viewPages: Record<ViewId, string> = {
  files: 'files.md',
  find: 'find.md',
  grades: 'grades.md',
  arcade: 'arcade.md',
  history: 'history.md',
  settings: 'settings.md',
};

const gamePages: Record<GameId, string> = {
  arkanoid: 'arkanoid.md',
  'battle-city': 'battle-city.md',
  'pac-man': 'pac-man.md',
  memory: 'puzzles.md',
  'prize-path': 'puzzles.md',
  'tic-tac-toe': 'puzzles.md',
};

const dialogPages: readonly (readonly [selector: string, path: string])[] = [
  ['.sync, .file-comparison', 'sync.md'],
  ['[data-scope=viewer], [data-scope=editor]', 'viewer.md'],
  ['[data-scope=rename]', 'multi-rename.md'],
  ['[data-scope=duplicates]', 'duplicates.md'],
  ['[data-scope=usage], .verify', 'tools.md'],
  ['.server-dialog', 'servers.md'],
  ['[data-scope=goto]', 'go-to-file.md'],
];

/** The page about the tool in front, or else about the game or the view. */
export function pageInSight(): string {
  for (const dialog of [...document.querySelectorAll('dialog[open]')].toReversed()) {
    const page = dialogPages.find(([selector]) => dialog.matches(selector));
    if (page) return page[1];
  }
  const [{ active }, { game }] = [useNavigation.getState(), useOpened.getState()];
  return active === 'arcade' && game ? gamePages[game.id] : viewPages[active];
}
