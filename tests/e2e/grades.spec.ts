import { existsSync, readFileSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import iconv from 'iconv-lite';
import readWorkbook from 'read-excel-file/node';
import writeWorkbook from 'write-excel-file/node';
import { type App, expect, test } from '../support/app';
import { writeTree } from '../support/folders';
import { largeSheet } from '../support/gradebooks';

const grades = { args: ['--view', 'grades'] };
const cell = (page: Page, row: number, column: number) => page.locator(`#grades-cell-${row}-${column}`);
const line = (page: Page, row: number) =>
  page.locator(`.grades-grid [aria-rowindex="${row + 2}"] [role=gridcell]`);
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

/** Types as a person does; "\t" and "\n" are Tab and Enter. */
async function typeKeys(page: Page, text: string) {
  for (const key of text) await page.keyboard.press(key === '\t' ? 'Tab' : key === '\n' ? 'Enter' : key);
}

async function paste({ electron, page }: App, text: string) {
  await electron.evaluate(({ clipboard }, copied) => clipboard.writeText(copied), text);
  await page.keyboard.press('Control+V');
}

async function importSheet(app: App, path: string) {
  await app.answerPickers(path);
  await button(app.page, 'Open or import…').click();
  await button(app.page, 'Import').click();
  await expect(app.page.getByRole('grid')).toBeFocused();
}

test('a gradebook is typed, pasted into, saved, reopened and exported', async ({ launch, sandbox }) => {
  const app = await launch(grades);
  const { page } = app;
  await button(page, 'New gradebook').click();
  await page.getByLabel('Title').fill('Autumn results');
  await button(page, 'Add subjects').click();
  await page.getByLabel('Name of subject 1').fill('Maths');
  await page.getByLabel('Hours of subject 1').fill('120');
  await button(page, 'Add a subject').click();
  await page.getByLabel('Name of subject 2').fill('History');
  await page.getByLabel('Hours of subject 2').fill('40');
  await button(page, 'Templates').click();
  await page.getByRole('menuitem', { name: /Save this list/ }).click();
  await page.getByLabel('Name of the template').fill('Year 1');
  await button(page, 'Save').last().click();
  await button(page, 'Apply').click();

  await cell(page, 0, 0).click();
  await typeKeys(page, 'Zoe Hart\t90\t70,5\nAl Reed\t105\n');
  await expect(line(page, 0)).toHaveText(['90A', '70.5C', '80.25', 'B', '160']);
  await page.keyboard.press('F8');
  await expect(cell(page, 1, 1)).toHaveAttribute('aria-invalid', 'true');
  await expect(page.locator('.grades-status')).toContainText('105 is outside the scale, 0 to 100');
  expect(await app.accessibilityProblems()).toEqual([]);
  await typeKeys(page, '50\n');
  await expect(line(page, 1)).toHaveText(['50F', '', '50.00', 'F', '120']);

  await page.keyboard.press('Home');
  await paste(app, 'Иван Петров\t88\tABSENT\r\n=1+1\t60\t100\r\n');
  await expect(line(page, 2)).toHaveText(['88B', 'absent', '88.00', 'B', '120']);
  await page.keyboard.press('Control+Z');
  await expect(cell(page, 2, 0)).toContainText('Add a student');
  await page.keyboard.press('Control+Y');
  await page.keyboard.press('Control+Home');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Alt+ArrowUp');
  await page.keyboard.press('Shift+ArrowDown');
  await page.keyboard.press('Shift+ArrowRight');
  await page.keyboard.press('Control+C');
  await expect.poll(app.clipboardText).toBe('50\t\n60\t100\n');

  await button(page, /^Scale/).click();
  await page.getByRole('combobox', { name: 'Average' }).selectOption('weighted');
  await page.getByLabel('From, band 1').fill('85');
  await button(page, 'Apply').click();
  await expect(line(page, 3)).toHaveText(['90A', '70.5C', '85.13', 'A', '160']);

  // The extension is added, and a grade that is still being typed is saved too.
  await app.answerPickers(join(sandbox, 'autumn'));
  await cell(page, 0, 2).click();
  await typeKeys(page, '70');
  await page.keyboard.press('Control+S');
  await expect(page).toHaveTitle(/^autumn\.gradebook/);
  await app.quit();

  const again = await launch(grades);
  await button(again.page, /^autumn\.gradebook/).click();
  await expect(line(again.page, 0)).toHaveText(['50F', '70C', '55.00', 'F', '160']);
  await again.answerPickers(join(sandbox, 'report.xlsx'));
  await again.page.keyboard.press('Control+E');
  await expect(again.page.getByRole('region', { name: 'Print preview' })).toContainText('Иван Петров');
  expect(await again.accessibilityProblems()).toEqual([]);
  await button(again.page, 'Export to Excel…').click();
  await expect(again.page.getByText('Saved report.xlsx.')).toBeVisible();
  const sheets = await readWorkbook(join(sandbox, 'report.xlsx'));
  expect(sheets.map(({ sheet }) => sheet)).toEqual(['Summary', 'Al Reed', '=1+1', 'Иван Петров', 'Zoe Hart']);
  expect(sheets[0]?.data).toContainEqual([2, '=1+1', 60, 100, 70, 'C', 160, 160, null]);

  await again.page.keyboard.press('Control+N');
  await button(again.page, 'Add subjects').click();
  await button(again.page, 'Templates').click();
  await again.page.getByRole('menuitem', { name: /Add from Year 1/ }).click();
  await expect(again.page.getByLabel('Hours of subject 2')).toHaveValue('40');
});

test('an import is previewed, and unsaved work survives a crash', async ({ launch, sandbox }) => {
  const sheet =
    'Ведомость\r\n№;Фамилия;Имя;Физика;Химия\r\n1;Иванов;Пётр;87,5;н/а\r\n2;Орлова;Анна;90;9O\r\n';
  writeTree(sandbox, { 'class.csv': iconv.encode(sheet, 'windows-1251') });
  const app = await launch(grades);
  const { page } = app;
  await app.answerPickers(join(sandbox, 'class.csv'));
  await button(page, 'Open or import…').click();
  await expect(page.getByRole('dialog')).toContainText('2 students and 2 subjects, one row a student');
  await expect(page.getByRole('dialog')).toContainText('Row 4 (Орлова Анна), Химия: “9O” is not a grade');
  expect(await app.accessibilityProblems()).toEqual([]);
  await page.getByLabel('E: Химия').selectOption('ignored');
  await button(page, 'Import').click();
  await cell(page, 1, 1).click();
  await typeKeys(page, '77\n');
  const draft = join(app.dataFolder, 'grades-draft.json');
  await expect
    .poll(() => existsSync(draft) && readFileSync(draft, 'utf8'))
    .toEqual(expect.stringContaining('"77"'));
  await app.kill();

  const again = await launch(grades);
  await expect(again.page.getByText('They have been recovered')).toBeVisible();
  await expect(line(again.page, 1)).toHaveText(['77C', '77.00', 'C', '']);
  await again.requestClose();
  await button(again.page, 'Cancel').click();
  await expect(cell(again.page, 0, 0)).toContainText('Иванов Пётр');

  const path = join(sandbox, 'class.gradebook');
  await again.answerPickers(path);
  await button(again.page, 'Save now').click();
  await expect(again.page).toHaveTitle(/^class\.gradebook/);
  utimesSync(path, 1, 1);
  await cell(again.page, 0, 1).click();
  await again.page.keyboard.press('Delete');
  await again.page.keyboard.press('Control+S');
  await expect(again.page.getByRole('dialog')).toContainText('was changed by something else');
  await again.page.keyboard.press('Escape');
  await expect(again.page.getByRole('dialog')).toBeHidden();
  await again.requestClose();
  await button(again.page, 'Don’t save')
    .dispatchEvent('click')
    .catch(() => expect(again.page.isClosed()).toBe(true));
  await again.exited;
  expect(readFileSync(path, 'utf8')).toContain('"87.5"');
  expect(JSON.parse(readFileSync(draft, 'utf8')).data).toBeNull();
});

test('the PDF of chosen students has the pages that the preview shows', async ({ launch, sandbox }) => {
  writeTree(sandbox, { 'large.csv': largeSheet(60, 80) });
  const app = await launch(grades);
  const { page } = app;
  await importSheet(app, join(sandbox, 'large.csv'));
  await page.keyboard.press('Control+End');
  await expect(cell(page, 59, 80)).toBeInViewport({ ratio: 1 });
  await page.keyboard.press('Shift+ArrowUp');
  await page.keyboard.press('Control+E');
  await page.getByRole('combobox', { name: 'Students' }).selectOption('chosen');
  await expect(page.getByText('Page 1 of 4')).toBeVisible();
  await page.getByRole('combobox', { name: 'Sheet' }).selectOption({ index: 1 });
  await expect(page.getByText('Page 1 of 2')).toBeVisible();
  await app.answerPickers(join(sandbox, 'report.pdf'));
  await button(page, 'Save as PDF…').click();
  await expect(page.getByText('Saved report.pdf.')).toBeVisible({ timeout: 60_000 });
  expect(readFileSync(join(sandbox, 'report.pdf'), 'latin1').match(/\/Type \/Page\b/g)).toHaveLength(
    4 + 2 * 2,
  );
});

test('points are imported without a row, edited, and printed in German on one page', async ({
  launch,
  sandbox,
}) => {
  const rows = Array.from({ length: 68 }, (_, at) => `Pupil ${at + 1},${40 + (at % 60)},${at % 11},30`);
  const sheet = ['Name,Essay,Quiz,Test', 'Points,100,10,50', 'Ann Lee,95,10,48', 'Target,80,8,40', ...rows];
  writeTree(sandbox, { 'points.csv': sheet.join('\n') });
  const app = await launch(grades);
  const { page } = app;
  await app.answerPickers(join(sandbox, 'points.csv'));
  await button(page, 'Open or import…').click();
  await expect(page.getByRole('dialog')).toContainText('Result: points earned over points possible');
  await button(page, 'Leave out Target').click();
  await expect(page.getByRole('dialog')).toContainText('69 students and 3 subjects');
  await button(page, 'Import').click();
  await expect(line(page, 0)).toHaveText(['95A', '10A', '48A', '95.63', 'A', '']);

  await button(page, 'Subjects').click();
  for (const [at, weight] of ['20', '20', '60'].entries())
    await page.getByLabel(`Weight of subject ${at + 1}`).fill(weight);
  expect(await app.accessibilityProblems()).toEqual([]);
  await button(page, 'Apply').click();
  await expect(line(page, 0).nth(3)).toHaveText('96.60');
  await expect(page.locator('.grades-status')).toContainText('weighted by percentages');

  await button(page, 'Preview and export').click();
  await page.getByRole('combobox', { name: 'Contents' }).selectOption('summary');
  await page.getByRole('combobox', { name: 'Language' }).selectOption('de');
  await expect(page.getByText('model-translated')).toBeVisible();
  await button(page, 'Labels…').click();
  await page.getByRole('textbox', { name: 'Grade report' }).fill('Punkteliste');
  await button(page, 'Apply').click();
  await expect(page.getByRole('region', { name: 'Print preview' })).toContainText(/Punkteliste.*96,60/);
  await expect(page.getByText('Page 1 of 2')).toBeVisible();
  await page.getByLabel('Fit each sheet to one page').check();
  await expect(page.getByText('Page 1 of 1')).toBeVisible();
  await app.answerPickers(join(sandbox, 'report.pdf'));
  await button(page, 'Save as PDF…').click();
  await expect(page.getByText('Saved report.pdf.')).toBeVisible({ timeout: 60_000 });
  expect(readFileSync(join(sandbox, 'report.pdf'), 'latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test('the preview asks for the scale where it decides who passes, for all sheets at once', async ({
  launch,
  sandbox,
}) => {
  const sheetOf = (sheet: string, name: string, grade: number) => ({
    sheet,
    data: [
      ['Student', 'Art'],
      [name, grade],
    ],
  });
  const workbook = await writeWorkbook([sheetOf('7A', 'Ann Lee', 2), sheetOf('7B', 'Bo Chen', 5)]).toBuffer();
  writeTree(sandbox, { 'year.xlsx': workbook });
  const app = await launch(grades);
  const { page } = app;
  await app.answerPickers(join(sandbox, 'year.xlsx'));
  await button(page, 'Open or import…').click();
  await page.getByRole('combobox', { name: 'Sheet' }).selectOption({ label: 'All sheets, each as a group' });
  await expect(page.getByRole('dialog')).toContainText('2 students and 1 subject');
  await expect(button(page, 'Import')).toBeDisabled();
  expect(await app.accessibilityProblems()).toEqual([]);
  await button(page, /^German 1–6/).click();
  await expect(page.getByRole('row', { name: /Ann Lee/ })).toContainText('2.00 2');

  await page.getByRole('combobox', { name: 'Scale' }).selectOption('custom');
  await page.getByLabel('Worst grade').fill('7');
  await page.getByLabel('Best grade').fill('1');
  await page.getByLabel('Pass up to').fill('3');
  await button(page, 'Apply').click();
  await button(page, 'Import').click();
  await expect(line(page, 0)).toHaveText(['2P', '2.00', 'P', '']);
  await expect(line(page, 1)).toHaveText(['5F', '5.00', 'F', '']);
  await button(page, 'Preview and export').click();
  await expect(page.getByRole('combobox', { name: 'Sheet' }).getByRole('option')).toHaveText([
    'Summary 7A',
    'Ann Lee',
    'Summary 7B',
    'Bo Chen',
  ]);
});

test('Enter and Esc still reach the preview after the pressed button has gone', async ({
  launch,
  sandbox,
}) => {
  writeTree(sandbox, { 'art.csv': 'Student,Art\nAnn Lee,2\nBo Chen,5\nCy Diaz,1\n' });
  const app = await launch(grades);
  const { page } = app;
  await app.answerPickers(join(sandbox, 'art.csv'));
  await button(page, 'Open or import…').click();
  await page
    .getByRole('row', { name: /Cy Diaz/ })
    .getByRole('button')
    .press('Enter');
  await expect(page.getByRole('dialog')).toContainText('2 students');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();

  await button(page, 'Open or import…').click();
  await button(page, /^German 1–6/).press('Enter');
  await expect(button(page, 'Import')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.locator('.grades-status')).toContainText('3 students');
});
