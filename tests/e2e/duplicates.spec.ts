import { linkSync, readdirSync, utimesSync } from 'node:fs';
import { type App, expect, test } from '../support/app';
import { writeTree } from '../support/folders';
import { paneOf, press } from '../support/panes';
import { readTree, writeEndlessFile } from '../support/trees';

const photo = 'p'.repeat(20_000);
const files = {
  'old.jpg': photo,
  'mid.jpg': photo,
  'sub/new.jpg': photo,
  'a.txt': 'note',
  'b.txt': 'note',
  'c.txt': 'NOTE',
};

function writeFiles(folder: string) {
  writeTree(folder, files);
  for (const [day, name] of Object.keys(files).entries())
    utimesSync(`${folder}/${name}`, new Date(2020, 0, day + 1), new Date(2020, 0, day + 1));
  return folder;
}

async function openTool({ page }: App) {
  await expect(paneOf(page, 'left').names.nth(1)).toBeVisible();
  await press(page, 'Alt+D');
  const tool = page.getByRole('dialog', { name: 'Duplicates' });
  await expect(tool).toBeVisible();
  return {
    tool,
    table: tool.getByRole('grid'),
    marked: tool.locator('[aria-selected=true] .duplicates-name'),
  };
}

test('finds, marks all but the newest or oldest, trashes and undoes, by keyboard', async ({
  launch,
  sandbox,
}) => {
  const folder = writeFiles(`${sandbox}/files`);
  linkSync(`${folder}/c.txt`, `${folder}/hard.txt`);
  const before = readTree(folder);
  const app = await launch({ args: [folder] });
  const { page } = app;
  const { tool, table, marked } = await openTool(app);
  await press(page, 'Enter');
  await expect(table).toBeFocused();
  await expect(tool.locator('.heading')).toHaveText([/3 copies of 20 KB.*40 KB to gain/, /2 copies of 4 B/]);
  await expect(marked).toHaveCount(0);

  await press(page, 'Alt+O');
  await expect(marked).toHaveText(['mid.jpg', 'new.jpg', 'b.txt']);
  await press(page, 'Alt+N');
  await expect(marked).toHaveText(['mid.jpg', 'old.jpg', 'a.txt']);
  await expect(tool.getByRole('status')).toHaveText('3 files marked · 40 KB');
  expect(await app.accessibilityProblems()).toEqual([]);

  await press(page, 'F8');
  await expect(page.getByRole('dialog', { name: 'Move 3 files to the trash?' })).toContainText(
    'A copy of each stays',
  );
  await press(page, 'Enter');
  await expect(tool).toContainText('No duplicates left');
  expect(Object.keys(readTree(folder)).sort()).toEqual(['b.txt', 'c.txt', 'hard.txt', 'sub/new.jpg']);
  expect(readdirSync(`${app.home}/.local/share/Trash/files`).sort()).toEqual(['a.txt', 'mid.jpg', 'old.jpg']);

  await press(page, 'Control+Z');
  await expect(page.getByRole('dialog', { name: 'Undo moving 3 duplicates to the trash?' })).toBeVisible();
  await press(page, 'Enter');
  await expect(tool.locator('.heading')).toHaveCount(2);
  await expect(marked).toHaveCount(0);
  expect(readTree(folder)).toEqual(before);
  await press(page, 'Escape');
  await expect(paneOf(page, 'left').list).toBeFocused();
});

test('warns of a group that is all marked, and drops marks when the kept copy goes', async ({
  launch,
  sandbox,
}) => {
  const app = await launch({ args: [writeFiles(`${sandbox}/files`)] });
  const { page } = app;
  const { tool, table, marked } = await openTool(app);
  await press(page, 'Enter');
  await expect(table).toBeFocused();
  await press(page, 'Insert', 'Insert', 'Space');
  await expect(tool.locator('.heading').first()).toContainText('Every copy is marked');
  await press(page, 'Delete');
  await expect(page.getByRole('dialog', { name: 'Move 3 files' })).toContainText('none of them would stay');
  await press(page, 'Escape');
  await expect(table).toBeFocused();

  await press(page, 'Alt+N', 'Enter');
  await expect(paneOf(page, 'left').cursor).toHaveText(/^new/);
  await press(page, 'F8');
  await expect(page.getByRole('dialog', { name: 'Move new.jpg to the trash?' })).toBeVisible();
  await press(page, 'Enter');
  await expect(paneOf(page, 'left').cursor).toHaveText('..');
  await press(page, 'Alt+D');
  await expect(table).toBeFocused();
  await expect(marked).toHaveText(['a.txt']);
});

test('a search outlasts a reload and can be cancelled; a missing folder is named', async ({
  launch,
  sandbox,
}) => {
  const folder = writeTree(`${sandbox}/files`, { './': '' });
  for (const name of ['a', 'b']) writeEndlessFile(`${folder}/${name}`);
  const app = await launch({ args: [folder] });
  const { page } = app;
  const { tool } = await openTool(app);
  await press(page, 'Enter');
  await expect(tool.getByRole('progressbar')).toBeVisible();
  // The panes are saved a moment after they change, and a reload would otherwise open the empty home folder.
  await expect.poll(() => readdirSync(app.dataFolder)).toContain('files-panes.json');
  await page.reload();
  await openTool(app);
  await tool.getByRole('button', { name: 'Pause' }).press('Enter');
  await expect(tool).toContainText('Paused');
  await press(page, 'Tab', 'Enter');
  await expect(tool).toContainText('Find files with the same content');

  await tool.getByRole('textbox', { name: 'Folders' }).fill(`${folder}/missing`);
  await press(page, 'Enter');
  await expect(tool.getByRole('alert')).toHaveText(`Could not open ${folder}/missing: it does not exist.`);
});
