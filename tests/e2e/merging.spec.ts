import { existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/app';
import { docxOf, pdfOf } from '../support/documents';
import { writeTree } from '../support/folders';
import { jumpTo, paneOf, press } from '../support/panes';

test('edits two files side by side, takes changes across and saves each as it was written', async ({
  launch,
  sandbox,
}) => {
  const wide = (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le');
  const same = '-\n'.repeat(4);
  const left = writeTree(join(sandbox, 'left'), {
    'notes.txt': `café\n${same}left only\n${same}old\n`,
    'report.docx': docxOf('Terms\nThe fee is 100.\nSigned'),
  });
  const right = writeTree(join(sandbox, 'right'), {
    'notes.txt': wide(`tea\n${same}${same}new\n`.replaceAll('\n', '\r\n')),
    'report.docx': docxOf('Terms\nThe fee is 250.\nSigned'),
    'scan.pdf': pdfOf(''),
  });
  const app = await launch({ args: [left, right] });
  const { page } = app;
  const view = page.getByRole('dialog', { name: 'Compare two files' });
  const [leftText, rightText] = [view.getByLabel('Left file'), view.getByLabel('Right file')];
  await expect(paneOf(page, 'right').row('notes.txt')).toBeVisible();
  await jumpTo(page, 'notes');
  await press(page, 'Shift+F3');
  await expect(view).toContainText('Difference 1 of 3');
  await press(page, 'Alt+ArrowRight');
  await expect(view).toContainText('Difference 1 of 2');
  await press(page, 'Control+Z');
  await expect(rightText).toContainText('tea');
  await press(page, 'Alt+ArrowRight');
  await expect(view).toContainText('Modified');
  expect(await app.accessibilityProblems()).toEqual([]);
  await view.getByTitle('Take this to the left').last().click();
  await expect(leftText).toContainText('new');
  await view.getByRole('button', { name: 'Take the difference to the right' }).click();
  await expect(view).toContainText('The text is the same');
  await press(page, 'Control+End');
  await page.keyboard.type('end');
  await press(page, 'Control+S');
  await expect(view.getByText('Saved')).toHaveCount(2);
  const merged = `café\n${same}left only\n${same}new\n`;
  expect(readFileSync(join(left, 'notes.txt'), 'utf8')).toBe(merged);
  expect(readFileSync(join(right, 'notes.txt'))).toEqual(wide(`${merged}end`.replaceAll('\n', '\r\n')));

  writeFileSync(join(left, 'notes.txt'), 'theirs\r\n');
  await view.getByRole('button', { name: 'Reload' }).click();
  await expect(leftText).toHaveText('theirs');
  await press(page, 'Control+Home');
  await page.keyboard.type('mine\n');
  await press(page, 'Escape');
  await page
    .getByRole('dialog', { name: 'Save the left file, notes.txt?' })
    .getByRole('button', { name: 'Save', exact: true })
    .click();
  await expect(view).toBeHidden();
  expect(readFileSync(join(left, 'notes.txt'), 'utf8')).toBe('mine\r\ntheirs\r\n');

  await jumpTo(page, 'report');
  await press(page, 'Shift+F3');
  await expect(view.locator('.cm-changedLine')).toHaveText(['The fee is 100.', 'The fee is 250.']);
  await press(page, 'Alt+ArrowRight', 'X', 'Enter', 'Tab', 'Backspace');
  await expect(view.getByRole('button', { name: 'Save' })).toBeDisabled();
  await press(page, 'Escape');
  await paneOf(page, 'right').row('scan.pdf').click();
  await press(page, 'Shift+F3');
  await expect(view.getByRole('alert')).toContainText('scan.pdf');
});

test('keeps settings to their pair, folds the plan, and runs a saved job with one key', async ({
  launch,
  sandbox,
}) => {
  const many = Object.fromEntries(Array.from({ length: 30 }, (_, at) => [`src/deep/${at}.js`, 'code']));
  const left = writeTree(join(sandbox, 'left'), {
    ...many,
    '.gitignore': 'build/\n',
    'build/out.js': '',
    'main.js': '',
    'notes.txt': '',
    'lib/a.js': '',
  });
  const right = writeTree(join(sandbox, 'right'), { 'build/theirs.js': '' });
  const other = writeTree(join(sandbox, 'other'), { 'x.txt': '' });
  const app = await launch({ args: [left, right] });
  const { page } = app;
  const view = page.getByRole('dialog', { name: 'Compare and sync' });
  const list = view.getByRole('grid', { name: 'Differences' });
  await expect(paneOf(page, 'left').row('main.js')).toBeVisible();
  await press(page, 'Control+Shift+S');
  await expect(list).toBeFocused();
  await view.getByLabel('Direction').selectOption('mirror-right');
  await view.getByLabel('Mask').fill('*.js');
  await view.getByLabel('.gitignore').check();
  await expect(view).toContainText('2 hidden by the mask, 1 hidden by .gitignore');
  const items = list.locator('.sync-path');
  await expect(items).toHaveText(['main.js', 'lib', 'src']);
  await expect(list.getByRole('row', { name: /src/ })).toContainText('32 to the right');
  await list.getByRole('row', { name: /lib/ }).getByRole('button', { name: 'Unfold' }).click();
  await expect(items).toHaveText(['main.js', 'lib', 'lib/a.js', 'src']);
  expect(await app.accessibilityProblems()).toEqual([]);
  await list.press('/');
  await expect(items).toHaveCount(3);

  await press(page, 'Control+S');
  await page.getByRole('dialog', { name: 'Save as a job' }).getByRole('textbox').fill('Code');
  await press(page, 'Enter');
  await expect(view).toContainText('Job: Code');
  await view.getByLabel('Right folder').fill(other);
  await press(page, 'Enter');
  await expect(view.getByLabel('Mask')).toHaveValue('');
  await expect(view.getByLabel('Direction')).toHaveValue('both');
  await app.quit();

  const again = await launch();
  await expect(paneOf(again.page, 'left').row('main.js')).toBeVisible();
  await press(again.page, 'Alt+Shift+J');
  await expect(paneOf(again.page, 'right').names).toHaveText(['..', 'build', 'lib', 'src', 'main.js']);
  await expect.poll(() => readdirSync(join(right, 'src/deep')).length).toBe(30);
  expect(readdirSync(join(right, 'build'))).toEqual(['theirs.js']);

  writeTree(right, { 'extra.js': '' });
  await again.command('Sync job: Code');
  await expect(again.page.getByRole('dialog', { name: 'Sync the folders?' })).toContainText('Move 1 item');
  expect(existsSync(join(right, 'extra.js'))).toBe(true);
});
