// Saving, opening, importing and exporting the level in the editor.
import { maxLevelNameLength, readLevelFile, writeLevelFile } from '@shared/games/arcade/level-file';
import { type NamedLevel, emptyLevel, malformation } from '@shared/games/arcade/levels';
import { UserError } from '@shared/failure';
import { request } from '../../app/ipc';
import { showMenu } from '../../ui/menu';
import { askText, confirm } from '../../ui/questions';
import { showToast } from '../../ui/toasts';
import { levelsOf } from '../records';
import type { Draft } from './draft';

const filters = [{ name: 'Twindeck level', extensions: ['json'] }];

export async function saveLevel({ game, history, change }: Draft): Promise<void> {
  const { level } = history.getState();
  const answer = await askText({
    title: 'Save level',
    label: 'Name',
    action: 'Save',
    initial: level.name,
    accept: (text) => {
      if (text.trim() === '' || text.length > maxLevelNameLength)
        throw new RangeError(`A name has 1 to ${maxLevelNameLength} characters.`);
    },
  });
  const name = answer?.trim();
  if (!name) return;
  const { levels } = levelsOf(game).get();
  const others = levels.filter((other) => other.name !== name);
  const replacesAnother = others.length < levels.length && name !== level.name;
  if (
    replacesAnother &&
    !(await confirm('Replace the level?', `There is already a level named “${name}”.`, 'Replace', 'danger'))
  )
    return;
  levelsOf(game).patch({
    levels: [...others, { name, rows: level.rows }].toSorted((a, b) => a.name.localeCompare(b.name)),
  });
  change({ name }, true);
  showToast(`Saved “${name}”.`);
}

export function showOpenMenu({ game, format, change }: Draft, anchor: Element): Promise<void> {
  const library = levelsOf(game);
  const { levels } = library.get();

  function open(level: NamedLevel): void {
    const problem = malformation(format, level.rows);
    if (problem) throw new UserError('bad-input', `Could not open “${level.name}”: ${problem}.`);
    change(level);
  }
  async function remove(level: NamedLevel): Promise<void> {
    if (await confirm('Delete the level?', `“${level.name}” will be gone for good.`, 'Delete', 'danger'))
      library.patch({ levels: levels.filter((other) => other !== level) });
  }
  const eachSaved = (run: (level: NamedLevel) => unknown) =>
    levels.map((level) => ({ label: level.name, run: () => run(level) }));

  return showMenu(
    'Open',
    [
      { label: 'Empty level', run: () => change({ name: '', rows: emptyLevel(format) }) },
      {
        label: 'Copy of a built-in level',
        items: format.templates.map((rows, index) => ({
          label: `Level ${index + 1}`,
          run: () => change({ name: '', rows }),
        })),
      },
      ...(levels.length > 0
        ? (['-', ...eachSaved(open), '-', { label: 'Delete', items: eachSaved(remove) }] as const)
        : []),
    ],
    anchor,
  );
}

export async function importLevel({ game, format, change }: Draft): Promise<void> {
  const file = await request('desktop:import-level', { title: 'Import a level', filters });
  if (!file) return;
  const level = readLevelFile(game.id, format, file.text, file.path);
  // Saving under an open level's name replaces it unasked, which an import must not lead to.
  const isTaken = levelsOf(game)
    .get()
    .levels.some(({ name }) => name === level.name);
  change(isTaken ? { ...level, name: '' } : level);
}

export async function exportLevel({ game, history }: Draft): Promise<void> {
  const { level } = history.getState();
  const path = await request('desktop:export', {
    title: 'Export the level',
    defaultPath: `${level.name.replace(/[^\p{L}\p{N} -]/gu, '_') || 'level'}.${game.id}.json`,
    filters,
    content: writeLevelFile(game.id, level),
  });
  if (path) showToast(`Exported to ${path}.`);
}
