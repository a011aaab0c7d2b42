// The manual's tables of keys are snapshots of the command registry and the action games' controls. `npm run keys` writes them anew.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { fillBlocks, tableOf } from '../../../scripts/docs/tables.mjs';
import { root } from '../../../scripts/setup/project.mjs';
import { loadCommands } from '../../support/commands';

// Scenes extend Phaser's classes, which cannot load without a window.
vi.mock('phaser', () => ({ Scene: Object }));

const commands = (await loadCommands()).filter(({ keys = [] }) => keys.length > 0);
const { keyLabel } = await import('@renderer/commands/key-names');
const { bindingsOf, codeLabel } = await import('@renderer/arcade/preferences');
const { settingsOf } = await import('@renderer/arcade/records');
const { games } = await import('@renderer/games/catalogue');

// A game draws the pictures of its help as it loads.
const pen = new Proxy(() => {}, { get: () => pen, apply: () => pen });
document.createElement = () => ({ getContext: () => pen });

const bindings = new Map();
for (const game of games) {
  const [definition] = await Promise.all([game.load(), settingsOf(game).loaded]);
  if (definition.kind === 'action') bindings.set(game.id, bindingsOf(game, definition));
}

const pages = readdirSync(join(root, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => ({ name, text: readFileSync(join(root, 'docs', name), 'utf8') }))
  .map((page) => ({
    ...page,
    scopes: [...page.text.matchAll(/<!-- keys: (\S+) -->/g)].map(([, scope]) => scope),
    gameIds: [...page.text.matchAll(/<!-- controls: (\S+) -->/g)].map(([, id]) => id),
  }))
  .filter(({ scopes, gameIds }) => scopes.length + gameIds.length > 0);

const keyTable = (rows, labelOf) =>
  tableOf(
    ['Key', 'Does', 'Also on'],
    rows.map(({ label, title = label, keys: [key, ...others] }) => [
      labelOf(key),
      title.replace(/…$/, ''),
      others.map(labelOf).join(' or '),
    ]),
  );

function tablesFor([scope]: string[]) {
  const own = commands.filter((command) => command.scope === scope);
  const groups = [...new Set(own.map(({ group }) => group))].toSorted();
  const tables = groups.map((group) => {
    const rows = own.filter((command) => command.group === group);
    return (groups.length > 1 ? `### ${group}\n\n` : '') + keyTable(rows, keyLabel);
  });
  return tables.join('\n\n');
}

test('each scope that has keys is marked <!-- keys: SCOPE --> on exactly one page', () => {
  const scopes = new Set(commands.map(({ scope }) => scope));
  const marked = pages.flatMap((page) => page.scopes);
  expect(new Set(marked)).toEqual(scopes);
  expect(marked).toHaveLength(scopes.size);
});

test('each action game is marked <!-- controls: GAME --> on exactly one page', () => {
  const marked = pages.flatMap(({ gameIds }) => gameIds);
  expect(new Set(marked)).toEqual(new Set(bindings.keys()));
  expect(marked).toHaveLength(bindings.size);
});

test.for(pages)('$name has the present keys; if not, run `npm run keys`', async ({ name, text }) => {
  const path = join(root, 'docs', name);
  const withControls = await fillBlocks(path, text, 'controls', ([id]) =>
    keyTable(bindings.get(id), codeLabel),
  );
  await expect(await fillBlocks(path, withControls, 'keys', tablesFor)).toMatchFileSnapshot(path);
});
