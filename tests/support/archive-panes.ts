import { type App, expect, test as base } from './app';
import { ensureArchivers, shell } from './archives';
import { writeTree } from './folders';
import { jumpTo, paneOf, press } from './panes';

type Opened = App & { left: string; right: string; temporary: string };

/** Opens the app on two folders. The left one has the folder t, and whatever `script` makes of it. */
export const test = base.extend<{ open: (script: string) => Promise<Opened> }>({
  open: ({ launch, sandbox }, use) =>
    use(async (script) => {
      ensureArchivers();
      writeTree(sandbox, {
        'left/t/note.txt': 'a packed note',
        'left/t/sub/b.txt': 'beta',
        'right/': '',
        'tmp/': '',
      });
      const [left, right, temporary] = [`${sandbox}/left`, `${sandbox}/right`, `${sandbox}/tmp`];
      shell(left, script);
      const env = { TMPDIR: temporary, PATH: `${sandbox}/bin:${process.env.PATH}` };
      const app = await launch({ args: [left, right], env });
      await expect(paneOf(app.page, 'left').cursor).toHaveText('..');
      return { ...app, left, right, temporary };
    }),
});

export async function enter({ page }: App, name: string, key = 'Enter') {
  await jumpTo(page, name);
  await press(page, key);
  await expect(paneOf(page, 'left').folder).toHaveText(name);
}

export async function dialog({ page }: App, name: string) {
  const found = page.getByRole('dialog', { name });
  await expect(found).toBeVisible();
  return found;
}
