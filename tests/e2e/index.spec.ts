import { writeFileSync } from 'node:fs';
import { expect, test } from '../support/app';
import { writeTree } from '../support/folders';

test('an index is offered, follows the typing and the files, and is removed in Settings', async ({
  launch,
  sandbox,
}) => {
  const many = Array.from({ length: 5000 }, (_, number) => [
    `big/${number % 50}/${number}.txt`,
    `line ${number}\n`,
  ]);
  writeTree(sandbox, { ...Object.fromEntries(many), 'big/zoo.txt': 'a marmot\na marten\n' });
  const app = await launch({ args: [`${sandbox}/big`, '--view', 'find'] });
  const { page } = app;
  const field = page.getByLabel('Find', { exact: true });
  const marks = page.locator('.find-row mark');
  const offer = page.getByRole('button', { name: 'Index this folder' });
  const searched = page.getByRole('status').filter({ hasText: 'Searched 5,001 files' });

  await field.fill('marmot');
  await field.press('Enter');
  await expect(searched).toBeVisible();
  await expect(offer).toBeHidden();
  await field.press('Enter');
  await offer.click();
  await expect(page.getByText('The folder is indexed.')).toBeVisible();

  await field.fill('');
  await field.pressSequentially('marte');
  await expect(marks).toHaveText(['marte']);
  await expect(searched).toBeVisible();
  await expect(offer).toBeHidden();
  writeFileSync(`${sandbox}/big/7/7.txt`, 'marten\n');
  await field.press('n');
  await expect(marks).toHaveText(['marten', 'marten']);
  await expect(field).toBeFocused();

  await page.keyboard.press('ControlOrMeta+,');
  const row = page.getByRole('group', { name: `Index of ${sandbox}/big` });
  await expect(row).toContainText('5,001 files');
  writeFileSync(`${sandbox}/big/new.txt`, 'new');
  await row.getByRole('button', { name: 'Update the index' }).click();
  await expect(row).toContainText('5,002 files');
  expect(await app.accessibilityProblems()).toEqual([]);
  await row.getByRole('button', { name: 'Remove the index' }).click();
  await expect(row).toBeHidden();
});
