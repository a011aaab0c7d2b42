// Comparing two equal copies of the Linux tree against `rsync -an`, with a warm cache.
import { join } from 'node:path';
import { runStep } from '../../scripts/setup/processes.mjs';
import { root } from '../../scripts/setup/project.mjs';
import { ensurePrograms } from '../../scripts/setup/system-packages.mjs';
import { expect, test } from '../support/app';
import { paneOf } from '../support/panes';
import { cached, linuxTree } from './corpus';
import { alternate, reportRatio, timeProgram } from './measure';

test('comparing two copies of the Linux tree', async ({ launch }) => {
  ensurePrograms({ rsync: 'rsync' });
  const left = linuxTree();
  const right = join(
    cached('linux-copy', (folder) => runStep('cp', ['-a', left, join(folder, 'tree')])),
    'tree',
  );
  const fileCount = Number(runStep('sh', ['-c', 'find "$0" ! -type d | wc -l', left]));
  const { page } = await launch({ args: [left, right] });
  await expect(paneOf(page, 'right').row('arch')).toBeVisible();
  await page.keyboard.press('Control+Shift+S');
  const verdict = `${fileCount.toLocaleString('en')} files are the same on both sides.`;
  await expect(page.getByText(verdict)).toBeVisible({ timeout: 120_000 });

  /** From a press of Compare until the verdict is in the page. */
  const inApp = () =>
    page.evaluate<number>(`new Promise((resolve) => {
      const view = document.querySelector('.sync');
      const start = performance.now();
      new MutationObserver((_, observer) => {
        if (!view.textContent.includes(${JSON.stringify(verdict)})) return;
        observer.disconnect();
        resolve(performance.now() - start);
      }).observe(view.querySelector('.tool-body'), { childList: true, subtree: true });
      view.querySelector('[type=submit]').click();
    })`);
  const rsync = () => timeProgram('rsync', ['-an', `${left}/`, `${right}/`]);
  const dryRun = [join(root, 'scripts/twindeck.mjs'), 'sync', '--mirror', '--dry-run', left, right];
  const cold = () => timeProgram('sh', ['-c', 'exec "$0" "$@" 2>&1', process.execPath, ...dryRun]);

  reportRatio('Compare two trees, in the app ÷ rsync -an', await alternate(inApp, rsync), 1.2);
  reportRatio('Compare two trees, on the command line ÷ rsync -an', await alternate(cold, rsync), 1.2);
});
