// The manual's tables of keys are snapshots of the command registry. `npm run keys` writes them anew.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fillBlocks, tableOf } from '../../../scripts/docs/tables.mjs';
import { root } from '../../../scripts/setup/project.mjs';
import { loadCommands } from '../../support/commands';

const commands = (await loadCommands()).filter(({ keys = [] }) => keys.length > 0);
const { keyLabel } = await import('@renderer/commands/key-names');

const pages = readdirSync(join(root, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => ({ name, text: readFileSync(join(root, 'docs', name), 'utf8') }))
  .map((page) => ({
    ...page,
    scopes: [...page.text.matchAll(/<!-- keys: (\S+) -->/g)].map(([, scope]) => scope),
  }))
  .filter(({ scopes }) => scopes.length > 0);

function tablesFor([scope]: string[]) {
  const own = commands.filter((command) => command.scope === scope);
  const groups = [...new Set(own.map(({ group }) => group))].toSorted();
  const tables = groups.map((group) => {
    const rows = own
      .filter((command) => command.group === group)
      .map(({ title, keys: [key, ...others] }) => [
        keyLabel(key),
        title.replace(/…$/, ''),
        others.map(keyLabel).join(' or '),
      ]);
    return (groups.length > 1 ? `### ${group}\n\n` : '') + tableOf(['Key', 'Does', 'Also on'], rows);
  });
  return tables.join('\n\n');
}

test('each scope that has keys is marked <!-- keys: SCOPE --> on exactly one page', () => {
  const scopes = new Set(commands.map(({ scope }) => scope));
  const marked = pages.flatMap((page) => page.scopes);
  expect(new Set(marked)).toEqual(scopes);
  expect(marked).toHaveLength(scopes.size);
});

test.for(pages)('$name has the present keys; if not, run `npm run keys`', async ({ name, text }) => {
  const path = join(root, 'docs', name);
  await expect(await fillBlocks(path, text, 'keys', tablesFor)).toMatchFileSnapshot(path);
});
