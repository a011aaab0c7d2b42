// Other programs: Open with, the user's own editor and viewer, and their own commands.
import { expect, test } from '../support/app';
import { installDesktop } from '../support/desktop';
import { writeTree } from '../support/folders';
import { jumpTo, paneOf, press } from '../support/panes';

test.skip(process.platform !== 'linux', 'The applications are those of a Linux desktop.');

const odd = "it's $(a) b.md";
const files = { [`left/${odd}`]: 'one\ntwo\nthe needle\n', 'left/notes.txt': 'notes\n', 'right/': '' };

test('files open with an application, and in the user’s editor and viewer at the hit', async ({
  launch,
  sandbox,
}) => {
  writeTree(sandbox, files);
  const { env, program, starts } = installDesktop(`${sandbox}/desktop`);
  const app = await launch({ args: [`${sandbox}/left`, `${sandbox}/right`], env });
  const { page } = app;
  const left = paneOf(page, 'left');
  const [path, notes] = [`${sandbox}/left/${odd}`, `${sandbox}/left/notes.txt`];
  const started = (...args: string[]) => expect.poll(() => starts().at(-1)).toEqual(args);

  await expect(left.row(odd)).toBeVisible();
  await jumpTo(page, 'it');
  await press(page, 'Shift+Enter');
  await expect(page.getByRole('menuitem')).toHaveText(['Marker', 'Notes', /^Other app/, 'Type a program…']);
  expect(await app.accessibilityProblems()).toEqual([]);
  await page.keyboard.type('n');
  await press(page, 'Enter');
  await started('notes', path);

  await left.row('notes.txt').click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Open with…' }).click();
  await page.getByRole('menuitem', { name: 'Type a program…' }).click();
  await page.getByLabel('Program', { exact: true }).fill('no-such-program');
  await press(page, 'Enter');
  await expect(page.getByRole('dialog')).toContainText('no-such-program was not found');
  await page.getByLabel('Program', { exact: true }).fill(`${program} typed`);
  await press(page, 'Enter');
  await started('typed', notes);
  await expect(page.getByRole('dialog')).toBeHidden();

  await press(page, 'Control+,');
  await page.getByLabel('Editor for F4').fill(`${program} edit +{line} {file}`);
  await page.getByLabel('Viewer for F3').fill(`${program} view {file}:{line}`);
  await press(page, 'Control+1');
  await expect(left.list).toBeFocused();
  await press(page, 'F4');
  await started('edit', '+1', notes);
  await press(page, 'Alt+F3');
  await expect(page.getByRole('dialog', { name: /notes.txt/ })).toContainText('notes');
  await press(page, 'Escape');
  await expect(left.list).toBeFocused();

  await press(page, 'Alt+F7');
  await page.locator('#find-text').fill('needle');
  await press(page, 'Enter');
  await page.getByRole('treegrid').or(page.getByRole('tree')).getByText('needle').first().click();
  await press(page, 'F4');
  await started('edit', '+3', path);
  await press(page, 'F3');
  await started('view', `${path}:3`);
});

test('a command of the user’s runs from its key and the menu, with its output in sight', async ({
  launch,
  sandbox,
}) => {
  writeTree(sandbox, files);
  const options = { args: [`${sandbox}/left`, `${sandbox}/right`] };
  const first = await launch(options);
  await expect(paneOf(first.page, 'left').row(odd)).toBeVisible();
  await first.command('new command');
  const dialog = first.page.getByRole('dialog', { name: 'New command' });
  await dialog.getByLabel('Name').fill('Count lines');
  await dialog.getByLabel('Program and arguments').fill(`sh -c 'wc -l {file}'`);
  await press(first.page, 'Enter');
  await expect(dialog.getByRole('alert')).toContainText('A shell would run a name');
  await dialog.getByLabel('Program and arguments').fill('wc -l {names}');
  await dialog.getByLabel('Key').press('F5');
  await expect(dialog.getByRole('alert')).toContainText('F5 runs');
  expect(await first.accessibilityProblems()).toEqual([]);
  await press(first.page, 'Control+Alt+L', 'Enter');
  await expect(dialog).toBeHidden();
  await first.quit();

  const app = await launch(options);
  const { page } = app;
  const left = paneOf(page, 'left');
  const output = page.getByRole('region', { name: 'Command output' });
  await expect(left.row(odd)).toBeVisible();
  await press(page, 'Control+A', 'Control+Alt+L');
  await expect(output.locator('pre')).toHaveText(`3 ${odd} 1 notes.txt 4 total`);
  await expect(output.getByRole('status')).toHaveText('Finished.');
  await expect(left.list).toBeFocused();
  expect(await app.accessibilityProblems()).toEqual([]);
  await press(page, 'Control+O');
  await expect(output).toBeHidden();

  await press(page, 'Control+,');
  await page.getByRole('button', { name: 'Edit Count lines' }).scrollIntoViewIfNeeded();
  expect(await app.accessibilityProblems()).toEqual([]);
  await page.getByRole('button', { name: 'Edit Count lines' }).click();
  await page.getByLabel('Program and arguments').fill('tail -f {names}');
  await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
  await press(page, 'Control+1');
  await left.row('notes.txt').click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Count lines' }).click();
  await expect(output).toContainText('the needle');
  await output.getByRole('button', { name: 'Stop' }).click();
  await expect(output.getByRole('status')).toHaveText('Stopped.');
  await output.getByRole('button', { name: 'Hide the output' }).click();
  await expect(left.list).toBeFocused();
});
