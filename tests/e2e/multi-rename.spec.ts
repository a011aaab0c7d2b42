import { readdirSync, writeFileSync } from 'node:fs';
import { type App, expect, test } from '../support/app';
import { writeTree } from '../support/folders';
import { paneOf, press } from '../support/panes';
import { readTree } from '../support/trees';

async function openTool({ page }: App) {
  await expect(paneOf(page, 'left').names.nth(1)).toBeVisible();
  await press(page, 'Control+A', 'Control+M');
  const tool = page.getByRole('dialog', { name: 'Multi-rename' });
  await expect(tool.getByRole('grid')).toBeVisible();
  return { tool, newNames: tool.locator('[role=gridcell]:nth-child(2)'), status: tool.getByRole('status') };
}

async function retype({ page }: App, text: string) {
  await page.keyboard.press('Control+A');
  await page.keyboard.type(text);
}

test('a collision blocks the run, a swap works, and one Ctrl+Z undoes it', async ({ launch, sandbox }) => {
  const before = { '1.txt': 'one', '2.txt': 'two', '3.txt': 'three' };
  const folder = writeTree(`${sandbox}/files`, before);
  const app = await launch({ args: [folder] });
  const { page } = app;
  const { tool, newNames, status } = await openTool(app);

  await page.keyboard.type('same.[E]');
  await expect(newNames).toHaveText(['same.txt', 'same.txt', 'same.txt']);
  await expect(status).toHaveText('3 problems block the renaming');
  await expect(tool.getByRole('row').nth(1)).toContainText('Another item would get the same name.');
  await expect(tool.getByRole('button', { name: 'Rename' })).toBeDisabled();
  expect(await app.accessibilityProblems()).toEqual([]);
  await press(page, 'Enter');
  await retype(app, '[X]');
  await expect(tool.getByRole('alert')).toContainText('[X] is not a placeholder');
  expect(readTree(folder)).toEqual(before);

  await retype(app, '[C3-1].[E]');
  await expect(newNames).toHaveText(['3.txt', 'unchanged', '1.txt']);
  await press(page, 'Enter');
  await expect.poll(() => readTree(folder)).toEqual({ '1.txt': 'three', '2.txt': 'two', '3.txt': 'one' });
  await expect(paneOf(page, 'left').list).toBeFocused();

  await expect.poll(() => page.evaluate(`twindeck.invoke('jobs:list')`)).toMatchObject({ value: [] });
  await press(page, 'Control+Z');
  await expect(page.getByRole('dialog', { name: 'Undo renaming 2 items?' })).toBeVisible();
  await press(page, 'Enter');
  await expect.poll(() => readTree(folder)).toEqual(before);
});

test('a regex and a change of case are saved as a preset, which outlasts a restart', async ({
  launch,
  sandbox,
}) => {
  const folder = writeTree(`${sandbox}/files`, { 'blue sky - 01.OGG': '', 'red sun - 02.OGG': '' });
  const expected = ['01 Blue Sky.ogg', '02 Red Sun.ogg'];
  const first = await launch({ args: [folder] });
  const { newNames } = await openTool(first);
  await press(first.page, 'Alt+R', 'Tab', 'Tab', 'Tab');
  await first.page.keyboard.type('(.+) - (\\d+)');
  await press(first.page, 'Tab');
  await first.page.keyboard.type('$2 $1');
  await press(first.page, 'Tab', 'Tab', 'Tab', 'c');
  await expect(newNames).toHaveText(expected);
  await press(first.page, 'Control+S');
  await expect(first.page.getByRole('textbox', { name: 'Name', exact: true })).toBeFocused();
  await first.page.keyboard.type('Tracks\n');
  await expect(first.page.getByRole('dialog')).toHaveCount(1);
  await press(first.page, 'Escape');
  await first.quit();

  const app = await launch({ args: [folder] });
  const { page } = app;
  const again = await openTool(app);
  await press(page, 'F2');
  await expect(page.getByRole('menuitem', { name: 'Tracks' })).toBeFocused();
  await press(page, 'Enter');
  await expect(again.newNames).toHaveText(expected);
  await press(page, 'Home', 'Alt+I');
  await expect(page.getByRole('menu')).toBeVisible();
  await page.keyboard.type('Parent');
  await press(page, 'Enter');
  await expect(again.newNames).toHaveText(['01 Filesblue Sky.ogg', '02 Filesred Sun.ogg']);
  await press(page, 'Control+Z', 'Enter');
  await expect.poll(() => readdirSync(folder).sort()).toEqual(expected);
});

test('10,000 files: a far problem is found, and a runaway regex holds nothing up', async ({
  launch,
  sandbox,
}) => {
  const names = Array.from({ length: 10_000 }, (_, index) => `${'a'.repeat(40)} ${index + 1}`);
  const folder = writeTree(`${sandbox}/files`, Object.fromEntries(names.map((name) => [name, ''])));
  writeFileSync(`${folder}/.9000`, '');
  const app = await launch({ args: [folder] });
  const { page } = app;
  const { tool, status } = await openTool(app);
  expect(await tool.getByRole('row').count()).toBeLessThan(60);

  await page.keyboard.type('.[C]');
  await expect(status).toHaveText('1 problem blocks the renaming');
  await press(page, 'F4');
  await expect(tool.getByRole('row', { name: /\.9000.*already taken/ })).toBeInViewport();

  await retype(app, '[N]');
  await press(page, 'Alt+R', 'Tab', 'Tab', 'Tab');
  await page.keyboard.insertText('(a+)+$');
  await retype(app, 'a+ ');
  await press(page, 'Enter');
  await expect(tool).toBeHidden();
  await expect.poll(() => readdirSync(folder).filter((name) => /^\d+$/.test(name)).length).toBe(10_000);
});
