import { readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { expect, test } from '../support/app';
import { press } from '../support/panes';
import { folderIn, launchOn } from '../support/viewer';

const latin1 = (text: string) => Buffer.from(text, 'latin1');

test('F4 saves what was typed and keeps every other byte', async ({ launch, sandbox }) => {
  const folder = folderIn(sandbox, {
    'mixed.txt': latin1('\xef\xbb\xbfone\r\ntwo\nthree\r\nbad \xff byte\rend'),
    'legacy.txt': iconv.encode('Купи хлеб и молоко.\r\n', 'windows-1251'),
    'huge.txt': 'text',
  });
  truncateSync(join(folder, 'huge.txt'), 1e9);
  const bytesOf = (name: string) => () => readFileSync(join(folder, name));
  const app = await launchOn(launch, folder);
  const { page, dialog, status, findField } = app;

  await app.open('mixed', 'F4');
  await expect(status).toContainText(/UTF-8 with BOM.*Mixed, mostly CRLF/);
  await expect(dialog.getByRole('alert')).toContainText('1 byte in this file cannot be read as UTF-8');
  await page.keyboard.type('zero\n');
  await app.goTo('5');
  await expect(status).toContainText('Line 5');
  await press(page, 'Shift+End', 'Control+X', 'x', 'Control+V', 'End', '!', 'Control+H');
  await findField.fill('t(\\w+)');
  await press(page, 'Alt+R');
  await dialog.getByLabel('Replace with').fill('T-$1');
  await press(page, 'Control+Enter');
  await expect(app.content).toContainText('T-hree');
  expect(await app.accessibilityProblems()).toEqual([]);
  await press(page, 'Escape', 'Control+S');
  await expect(dialog.getByText('Saved', { exact: true })).toBeVisible();
  expect(bytesOf('mixed.txt')()).toEqual(
    latin1('\xef\xbb\xbfzero\r\none\r\nT-wo\nT-hree\r\nxbad \xff byT-e!\rend'),
  );
  await app.close();

  await app.open('legacy', 'F4');
  await page.keyboard.insertText('Да. ');
  await press(page, 'F2');
  await expect
    .poll(bytesOf('legacy.txt'))
    .toEqual(iconv.encode('Да. Купи хлеб и молоко.\r\n', 'windows-1251'));
  await page.keyboard.insertText('中');
  await press(page, 'Control+S');
  const question = page.getByRole('dialog', { name: 'Save as UTF-8?' });
  await expect(question).toContainText('Line 1 has “中”, which Windows-1251 (Cyrillic) cannot hold');
  await press(page, 'Enter');
  await expect.poll(bytesOf('legacy.txt')).toEqual(Buffer.from('Да. 中Купи хлеб и молоко.\r\n'));

  await press(page, 'Control+L');
  await page.getByRole('menu').getByText('LF', { exact: true }).click();
  await expect(dialog.getByText('Modified')).toBeVisible();
  await press(page, 'Control+S');
  await expect.poll(bytesOf('legacy.txt')).toEqual(Buffer.from('Да. 中Купи хлеб и молоко.\n'));
  await app.close();

  await app.open('huge', 'F4', { hasContent: false });
  await expect(dialog).toContainText('limit is 32 MB');
  await press(page, 'Enter');
  await expect(page.getByRole('dialog', { name: 'View huge.txt' })).toContainText('1.0 GB');
});

test('the editor warns of outside changes, failed saves and unsaved edits', async ({ launch, sandbox }) => {
  const folder = folderIn(sandbox, { 'plan.txt': 'first\n' });
  const path = join(folder, 'plan.txt');
  const onDisk = () => readFileSync(path, 'utf8');
  const app = await launchOn(launch, folder);
  const { page, dialog, content } = app;
  const unsaved = page.getByRole('dialog', { name: 'Save plan.txt?' });

  await app.open('plan', 'F4');
  writeFileSync(path, 'second\n');
  await dialog.getByRole('button', { name: 'Reload' }).click();
  await expect(content).toHaveText('second');
  await expect(content).toBeFocused();

  await page.keyboard.type('my ');
  writeFileSync(path, 'third\n');
  await press(page, 'Control+S');
  const conflict = page.getByRole('dialog', { name: 'The file has changed on disk' });
  await conflict.getByRole('button', { name: 'Cancel' }).click();
  expect(onDisk()).toBe('third\n');
  await press(page, 'Control+S');
  await conflict.getByRole('button', { name: 'Overwrite' }).click();
  await expect.poll(onDisk).toBe('my second\n');

  await page.keyboard.type('own ');
  await press(page, 'Escape');
  await expect(unsaved).toBeVisible();
  await press(page, 'Escape');
  await expect(content).toBeFocused();

  rmSync(folder, { recursive: true });
  await expect(dialog).toContainText('was deleted or moved');
  await app.requestClose();
  await unsaved.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(dialog).toContainText(`Could not save ${path}`);

  const rescued = join(sandbox, 'rescued.txt');
  await app.answerPickers(rescued);
  await dialog.getByRole('button', { name: 'Save as…' }).click();
  await expect(dialog.getByRole('heading')).toHaveText('rescued.txt');
  await page.keyboard.type('last ');
  await app.requestClose();
  await page.getByRole('dialog', { name: 'Save rescued.txt?' }).waitFor();
  await page.keyboard.down('Enter');
  await app.exited;
  expect(readFileSync(rescued, 'utf8')).toBe('my own last second\n');
});

test('text typed the moment a question closes goes to the caret', async ({ launch, sandbox }) => {
  const app = await launchOn(launch, folderIn(sandbox, { 'plan.txt': 'one three' }));
  const { page, content } = app;
  const question = page.getByRole('dialog', { name: 'Save plan.txt?' });

  await app.open('plan', 'F4');
  await press(page, 'End', '!', 'Home', 'Control+ArrowRight', 'Escape');
  await question.getByText('It has changes').click();
  // No key sent from outside is sure to arrive ahead of the page's timers.
  await question.getByRole('button', { name: 'Cancel' }).evaluate(async (button: HTMLElement) => {
    button.click();
    await Promise.resolve();
    document.execCommand('insertText', false, ' two');
  });
  await expect(content).toHaveText('one two three!');
});
