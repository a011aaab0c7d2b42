import type { Page } from '@playwright/test';
import type { GameId } from '@shared/app/launch-request';
import { seal } from '@shared/games/arcade/seal';
import { writeTree } from './folders';

/** Before a launch: stores a puzzle's saved game, as the first version of its rules wrote it. */
export function plantSave(sandbox: string, id: GameId, save: object) {
  const data = { ...seal(save, 1), summary: 'Planted' };
  writeTree(sandbox, { [`data/game-save.${id}.json`]: JSON.stringify({ version: 1, data }) });
}

export function cellsOf(page: Page, grid: string) {
  return page.getByRole('grid', { name: grid, exact: true }).getByRole('button');
}

export const statusOf = (page: Page) => page.locator('.puzzle-status');

/** The figures at the top of the side panel, in order. */
export const statsOf = (page: Page) => page.locator('.puzzle-stats dd');

export async function enterName(page: Page, name: string) {
  await page.getByLabel('Your name').fill(name);
  await page.keyboard.press('Enter');
  await page.getByLabel('Your name').waitFor({ state: 'hidden' });
}
