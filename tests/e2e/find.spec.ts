import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { encode } from '@workers/text/codec';
import { expect, test } from '../support/app';
import { writeTree } from '../support/folders';
import { writeEndlessFile } from '../support/huge-file';

async function openFind(launch, root, env = {}) {
  const app = await launch({ args: [root, '--view', 'find'], env });
  const { page } = app;
  await expect(page.getByLabel('In', { exact: true })).toHaveValue(root);
  const text = page.getByLabel('Find', { exact: true });
  return {
    ...app,
    text,
    rows: page.getByRole('treeitem'),
    status: page.getByRole('group', { name: 'Search progress' }),
    preview: page.getByRole('region', { name: 'Preview' }),
    async search(word) {
      await text.fill(word);
      await text.press('Enter');
    },
  };
}

test('searches, previews, filters, opens and exports by keyboard', async ({ launch, sandbox }) => {
  const root = writeTree(join(sandbox, 'notes'), {
    'a.txt': 'first line\n=купить молоко <b>сегодня</b>\nlast line\n',
    'old/b.txt': encode('Список\r\nСвежее МОЛОКО и хлеб\r\n', 'koi8-r'),
    'z.bin': Buffer.concat([Buffer.alloc(8), Buffer.from('молоко')]),
  });
  execFileSync('mkfifo', [join(root, 'pipe')]);
  const opener = writeTree(join(sandbox, 'bin'), {
    'xdg-open': `#!/bin/sh\nprintf %s "$1" > '${sandbox}/opened'\n`,
  });
  chmodSync(join(opener, 'xdg-open'), 0o755);
  writeFileSync(join(sandbox, 'opened'), '');
  const app = await openFind(launch, root, { PATH: `${opener}${delimiter}${process.env.PATH}` });
  const { page, rows, preview } = app;

  await expect(app.text).toBeFocused();
  await app.search('молоко');
  await expect(app.status).toContainText('Searched 3 files');
  await page.getByLabel('Order of files').selectOption('path');
  await expect(rows).toHaveText([
    /^a\.txt170 B/,
    '2=купить молоко <b>сегодня</b>',
    /^b\.txtold130 B/,
    '2Свежее МОЛОКО и хлеб',
    /^z\.binbinary20 B/,
  ]);
  await expect(rows.locator('mark')).toHaveText(['молоко', 'МОЛОКО']);

  await page.keyboard.press('Control+F');
  for (let step = 0; step < 4; step++) await page.keyboard.press('ArrowDown');
  await expect(preview).toContainText('KOI8-R');
  await expect(preview).toContainText('Список');
  await expect(preview.locator('[aria-current] mark')).toHaveText('МОЛОКО');
  expect(await app.accessibilityProblems()).toEqual([]);

  await page.keyboard.press('Control+Shift+C');
  await expect.poll(app.clipboardText).toBe(join(root, 'old/b.txt'));
  await page.keyboard.press('Control+O');
  await expect.poll(() => readFileSync(join(sandbox, 'opened'), 'utf8')).toBe(join(root, 'old/b.txt'));
  await page.keyboard.press('F3');
  await expect(page.getByRole('dialog')).toContainText('Свежее МОЛОКО и хлеб');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('tree')).toBeFocused();
  await page.keyboard.press('Control+ArrowLeft');
  await expect(rows).toHaveCount(3);
  await page.keyboard.press('ArrowRight');
  await expect(rows).toHaveCount(4);

  await page.keyboard.press('Control+S');
  await page.keyboard.insertText('КУПИТЬ');
  await expect(page.locator('.find-counts')).toHaveText('1 of 3 lines in 1 file');
  await app.answerPickers(join(sandbox, 'out.csv'));
  await app.command('Export as CSV');
  await expect(page.getByText('Exported to')).toBeVisible();
  expect(readFileSync(join(sandbox, 'out.csv'), 'utf8')).toBe(
    `\uFEFFPath,Line,Text\r\n${root}/a.txt,2,'=купить молоко <b>сегодня</b>\r\n`,
  );

  await page.getByRole('button', { name: '1 skipped' }).click();
  await expect(page.getByRole('dialog')).toContainText('it is a named pipe');
});

test('pauses, resumes and cancels inside one huge file, across a reload and another view', async ({
  launch,
  sandbox,
}) => {
  const root = writeTree(join(sandbox, 'huge'), { 'small.txt': 'a needle\n' });
  writeEndlessFile(join(root, 'endless.log'), 'the first needle\n');
  const app = await openFind(launch, root);
  const { page, status, rows } = app;
  const bytesDone = () =>
    page.evaluate<number>('twindeck.invoke("jobs:list").then(({ value }) => value[0].progress.bytesDone)');
  await app.search('needle');
  await expect(rows).toHaveCount(4);
  await expect(status).toContainText('of 1.0 TB');

  await page.keyboard.press('Control+P');
  await expect(status).toContainText('Paused');
  await page.reload();
  await expect(page.getByRole('region', { name: 'Jobs' })).toContainText('Paused');
  const atRest = await bytesDone();
  await page.keyboard.press('Control+2');
  await expect(rows).toHaveCount(4);
  await expect(app.text).toHaveValue('needle');

  await app.requestClose();
  await page
    .getByRole('dialog', { name: 'Quit while work is going on?' })
    .getByRole('button', { name: 'Cancel' })
    .click();
  expect(await bytesDone()).toBe(atRest);

  await status.getByRole('button', { name: 'Resume' }).click();
  await expect.poll(bytesDone).toBeGreaterThan(atRest);
  await page.keyboard.press('Escape');
  await expect(status).toContainText('Cancelled');
  await expect(rows).toHaveCount(4);
});

test('more hits than are kept are counted, and the last kept row can be reached', async ({
  launch,
  sandbox,
}) => {
  const app = await openFind(
    launch,
    writeTree(join(sandbox, 'many'), { 'many.txt': 'a hit\n'.repeat(2_100_000) }),
  );
  const { page } = app;
  await app.search('hit');
  await expect(page.locator('.find-counts')).toHaveText('2,100,000 lines in 1 file');
  await expect(page.getByText('Only the first 2,000,000 lines are listed')).toBeVisible();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('End');
  const selected = page.getByRole('treeitem', { selected: true });
  await expect(selected).toHaveText('2000000a hit');
  await expect(selected).toBeInViewport({ ratio: 0.9 });
  await expect(app.preview.locator('[aria-current]')).toHaveText('2000000a hit');
});

test('mistakes get plain messages, and searches are remembered', async ({ launch, sandbox }) => {
  const root = writeTree(join(sandbox, 'tree'), { 'both.txt': 'red\nblue\n', 'one.txt': 'red\n' });
  const app = await openFind(launch, root);
  const { page } = app;
  await page.keyboard.press('Alt+R');
  await app.search('(red');
  await expect(page.getByRole('alert')).toContainText('not a valid regular expression');
  await page.getByLabel('In', { exact: true }).fill(`${root}; ${root}-gone`);
  await app.search('red');
  await expect(page.getByRole('alert')).toContainText('tree-gone: it does not exist');
  await page.getByLabel('In', { exact: true }).fill(root);

  await page.keyboard.press('Alt+M');
  await page.getByLabel('Look for').selectOption('all');
  await app.search('blue red');
  await expect(app.rows).toHaveText([/^both\.txt29 B/, '1red', '2blue']);
  await page.keyboard.press('Control+Shift+D');
  await page.getByLabel('Name', { exact: true }).fill('Colours');
  await page.keyboard.press('Enter');
  await app.search('green');
  await expect(page.getByRole('heading', { name: 'Nothing found' })).toBeVisible();
  expect(await app.accessibilityProblems()).toEqual([]);
  await app.quit();

  const again = await openFind(launch, root);
  await expect(again.text).toHaveValue('green');
  await again.page.keyboard.press('Control+D');
  await again.page.getByRole('menuitem', { name: 'Colours' }).click();
  await expect(again.rows).toHaveCount(3);
  await again.page.keyboard.press('Control+H');
  await expect(again.page.getByRole('menuitem')).toHaveText([/^blue red/, /^green/, 'Clear history']);
});

test('finds text as it is typed, and keeps in sight what was asked', async ({ launch, sandbox }) => {
  const root = writeTree(join(sandbox, 'notes'), {
    'a.txt': 'Dear all,\nJosé Müller won’t\ncome to the party.\n',
    'b.txt': 'Jose Muller, a draft for the party\n',
    'c.txt': 'Nobody\n',
  });
  const app = await openFind(launch, root);
  const { page, rows } = app;
  const heading = page.locator('.find-list-side .find-bar');
  await app.search('jose muller');
  await expect(heading).toContainText('2 lines in 2 files');
  await page.keyboard.press('Alt+a');
  await app.search('jose muller');
  await expect(heading).toContainText('1 line in 1 file');

  await page.keyboard.press('Alt+m');
  await page.getByLabel('Also holds').fill('dear');
  await page.getByLabel('But not').fill('draft');
  await page.getByLabel('Context lines').fill('1');
  await page.getByLabel('Across lines').check();
  await app.search("won't come");
  await expect(rows).toHaveText([/^a\.txt151 B/, '1Dear all,', '2José Müller won’t', '3come to the party.']);
  await expect(heading).toContainText("with “won't come” and “dear”, but not “draft”");

  await page.getByRole('button', { name: 'Reset options' }).click();
  await page.getByLabel('Look for').selectOption('none');
  await page.getByLabel('Modified from').fill('31/03/2020');
  await app.search('party');
  await expect(page.getByRole('alert')).toContainText('Write the year first');
  await page.getByLabel('Modified from').fill('2020-03-31');
  await page.keyboard.press('Alt+m');
  await app.search('party');
  await expect(heading).toContainText(/1 file\s*without “party”/);
  const chips = page.getByRole('group', { name: 'Active options' }).getByRole('button');
  await expect(chips).toHaveText(['Files without the text', 'Modified from 2020-03-31']);
  expect(await app.accessibilityProblems()).toEqual([]);
  await chips.first().click();
  await app.search('');
  await expect(app.status).toContainText('Searched by name');
});

test('a search does not find itself in the history of searches, unless that file is named', async ({
  launch,
  sandbox,
}) => {
  writeTree(sandbox, { 'mine/find.json': '"walrus"' });
  const app = await openFind(launch, sandbox);
  const history = join(app.dataFolder, 'find.json');
  await app.search('walrus');
  await expect.poll(() => existsSync(history) && readFileSync(history, 'utf8')).toContain('walrus');

  await app.page.getByLabel('Names', { exact: true }).fill('find.json');
  await app.search('WALRUS');
  await expect(app.page.getByText('with “WALRUS”')).toBeVisible();
  await expect(app.status).toContainText('Searched 1 file ');
  await expect(app.rows).toHaveText([/^find\.jsonmine/, '1"walrus"']);

  await app.page.getByLabel('In', { exact: true }).fill(history);
  await app.search('walrus');
  await expect(app.rows.last()).toContainText('"history"');
});
