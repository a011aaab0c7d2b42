import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/app';
import { writeTree } from '../support/folders';
import { writeEndlessFile } from '../support/huge-file';
import { press } from '../support/panes';

test('a crashed window comes back with a message, its search still running', async ({ launch, sandbox }) => {
  writeTree(sandbox, { 'data-set/': '' });
  writeEndlessFile(join(sandbox, 'data-set/huge'), 'needle\n');
  const { page, electron } = await launch({ args: [join(sandbox, 'data-set'), '--view', 'find'] });
  await page.getByLabel('Find', { exact: true }).fill('needle');
  await press(page, 'Enter');
  await expect(page.getByRole('button', { name: 'Pause' })).toBeVisible();

  // Playwright gives up on a page that has crashed, so the reloaded one is read through the main process.
  const inPage = (script) =>
    electron.evaluate(
      ({ webContents }, code) => webContents.getAllWebContents()[0].executeJavaScript(code),
      script,
    );
  await electron.evaluate(async ({ webContents }) => {
    const [contents] = webContents.getAllWebContents();
    const reloaded = new Promise<void>((resolve) => contents.once('did-finish-load', () => resolve()));
    process.kill(contents.getOSProcessId(), 'SIGKILL');
    await reloaded;
  });
  await expect
    .poll(() => inPage('document.body.innerText'))
    .toMatch(/The window stopped .* and was reloaded/);
  expect((await inPage('twindeck.invoke("jobs:list")')).value).toMatchObject([{ status: 'running' }]);
  await expect.poll(() => inPage('document.body.innerText')).toContain('Pause');
});

test('Ctrl+C in its terminal ends the app in good order', async ({ launch }) => {
  const { electron, exited, dataFolder } = await launch();
  process.kill(-Number(electron.process().pid), 'SIGINT');
  expect(await exited).toEqual([0, null]);
  expect(readdirSync(dataFolder)).toContain('window.json');
});
