import type { Page } from '@playwright/test';
import { expect, test } from '../support/app';
import { writeTree } from '../support/folders';
import { paneOf, press } from '../support/panes';

function manualOf(page: Page) {
  const dialog = page.getByRole('dialog', { name: 'Manual' });
  return {
    dialog,
    text: dialog.getByRole('region'),
    title: dialog.getByRole('heading', { level: 1 }),
    heading: (name: string) => dialog.getByRole('heading', { name, exact: true }),
    contents: dialog.getByRole('navigation', { name: 'Contents' }),
  };
}

test('the manual is read by its links, contents and search', async ({ launch }) => {
  const app = await launch({ args: ['--view', 'find'] });
  const { page } = app;
  const { dialog, text, title, heading, contents } = manualOf(page);
  await expect(page.getByLabel('Find', { exact: true })).toBeFocused();
  await press(page, 'F1');
  await expect(title).toHaveText('Find');
  await expect(text).toBeFocused();
  await expect
    .poll(() => text.getByRole('img').evaluate((image: HTMLImageElement) => image.naturalWidth))
    .toBe(1280);

  const link = text.getByRole('link', { name: 'as it looks' });
  // Within one frame, so that the page is left before it has heard of the scroll.
  await link.evaluate((anchor: HTMLElement) => {
    anchor.scrollIntoView();
    anchor.click();
  });
  await expect(title).toHaveText('Viewer and editor');
  await expect(heading('Files as they look')).toBeInViewport();
  await expect(title).not.toBeInViewport();
  await press(page, 'Alt+ArrowLeft');
  await expect(link).toBeInViewport();

  await press(page, 'Shift+Tab', 'ArrowUp', 'Enter');
  await expect(title).toHaveText('First steps');
  await contents.getByRole('link', { name: 'Play a game' }).click();
  await expect(heading('Play a game')).toBeInViewport();
  expect(await app.accessibilityProblems()).toEqual([]);

  await page.emulateMedia({ colorScheme: 'dark' });
  await press(page, 'Control+F');
  await page.keyboard.type('POLISH headings');
  await expect(dialog.getByRole('option').first()).toContainText('Grades › The scale is guessed');
  await press(page, 'Enter');
  await expect(heading('The scale is guessed')).toBeInViewport();
  await expect(text.locator('mark', { hasText: 'Polish' }).first()).toBeInViewport();
  expect(await app.accessibilityProblems()).toEqual([]);
  await dialog.getByRole('combobox').fill('zzqx');
  await expect(dialog.getByRole('status')).toContainText('Nothing found');

  await press(page, 'Escape');
  await expect(contents).toBeVisible();
  await press(page, 'Escape');
  await expect(page.getByLabel('Find', { exact: true })).toBeFocused();
  await press(page, 'F1');
  await expect(title).toHaveText('Find');
  await press(page, 'Alt+ArrowLeft');
  await expect(heading('The scale is guessed')).toBeInViewport();
  expect(page.url()).toBe('app://twindeck/');
});

test('F1 opens the page for the view, tool or game in sight, and leads on to its keys', async ({
  launch,
  sandbox,
}) => {
  writeTree(sandbox, {
    'left/a.txt': 'text',
    'right/': '',
  });
  const app = await launch({ args: [`${sandbox}/left`, `${sandbox}/right`] });
  const { page } = app;
  const { dialog, title } = manualOf(page);
  async function expectPage(name: string) {
    await press(page, 'F1');
    await expect(title).toHaveText(name);
    await press(page, 'Escape');
    await expect(dialog).toBeHidden();
  }
  await expect(paneOf(page, 'left').row('a.txt')).toBeVisible();
  await expectPage('Files');

  for (const [key, name] of [
    ['Control+M', 'Multi-rename'],
    ['Control+Shift+S', 'Compare and sync'],
  ]) {
    await press(page, 'End', key);
    await expect(page.getByRole('dialog')).toBeVisible();
    await expectPage(name);
    await press(page, 'Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
  }

  await press(page, 'F3');
  await expect(page.getByLabel('File content')).toBeFocused();
  // As when a file loads behind the manual, nothing is left to give the focus back to.
  await page.getByLabel('File content').blur();
  await press(page, 'F1');
  await expect(title).toHaveText('Viewer and editor');
  await dialog.getByRole('button', { name: 'List of keys' }).click();
  await expect(page.getByRole('dialog', { name: 'Keys' })).toContainText('Show as hex 3');
  await press(page, 'Escape');
  await expect(page.getByRole('dialog')).toHaveCount(1);
  await press(page, 'Escape');
  await expect(page.getByRole('dialog')).toBeHidden();

  await press(page, 'Control+4');
  await page.locator('.arcade-card-open', { hasText: 'Memory' }).click();
  await expect(page.locator('.arcade-game')).toBeVisible();
  await expectPage('Puzzles');
  await expect(page.locator('.arcade-game')).toBeVisible();
});

test('F1 stays with the command that the user had given it', async ({ launch, sandbox }) => {
  const data = { theme: 'light', zoomPercent: 100, motion: 'system', keys: { 'help.keys': ['F1', 'F2'] } };
  writeTree(sandbox, { 'data/settings.json': JSON.stringify({ version: 1, data }) });
  const { page } = await launch();
  await press(page, 'F1');
  await expect(page.getByRole('dialog', { name: 'Keys' })).toBeVisible();
});
