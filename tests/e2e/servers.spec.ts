import { chmodSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { type App, expect, test as base } from '../support/app';
import { writeTree } from '../support/folders';
import { type Sshd, canServe, password, startSshd, trustFrom } from '../support/openssh';
import { jumpTo, paneOf, press } from '../support/panes';
import { readTree } from '../support/trees';
import { wireTo } from '../support/wire';

const test = base.extend<{ server: Sshd & { wire: Awaited<ReturnType<typeof wireTo>> } }>({
  async server({ sandbox }, use) {
    test.skip(!canServe, 'The test server runs on Linux.');
    const sshd = await startSshd(`${sandbox}/server`);
    writeTree(sshd.home, { 'notes.txt': 'first line\na needle here\n', 'site/index.html': '<p>' });
    writeTree(sandbox, { 'left/report.txt': 'report' });
    const wire = await wireTo(sshd.port);
    await use({ ...sshd, wire });
    wire.stop();
    sshd.stop();
  },
});

async function dialog(app: App, name: string | RegExp) {
  const found = app.page.getByRole('dialog', { name });
  await expect(found).toBeVisible();
  expect(await app.accessibilityProblems()).toEqual([]);
  return found;
}

test('a server is met, signed in to and saved, and its tab waits to be asked after a restart', async ({
  launch,
  server,
  sandbox,
}) => {
  const app = await launch({ args: [`${sandbox}/left`] });
  const { page } = app;
  await expect(paneOf(page, 'left').cursor).toHaveText('..');
  await press(page, 'Control+N');
  const connecting = await dialog(app, 'Connect to a server');
  await page.keyboard.type(`guest@127.0.0.1:${server.wire.port}`);
  await connecting.getByLabel('Save as').fill('Studio');
  await press(page, 'Enter');
  await expect(await dialog(app, /^Trust guest@/)).toContainText('SHA256:');
  await press(page, 'Tab', 'Enter');
  await dialog(app, /^Sign in to/);
  await page.keyboard.type('wrong\n');
  await expect(page.getByRole('alert').filter({ hasText: 'not accepted' })).toBeVisible();
  await page.keyboard.type(`${password}\n`);
  await expect(paneOf(page, 'left').names).toHaveText(['..', 'site', 'notes.txt']);
  await expect(paneOf(page, 'left').pane).toContainText('Server: no undo');
  await press(page, 'Control+Q');
  await app.quit();
  expect(JSON.stringify(readTree(app.dataFolder).valueOf())).not.toContain(password);

  const again = await launch();
  const pane = paneOf(again.page, 'left');
  await expect(pane.pane).toContainText('Not connected');
  await press(again.page, 'Control+N');
  await expect((await dialog(again, 'Connect to a server')).getByRole('option')).toHaveText([/^Studio/]);
  await press(again.page, 'Escape', 'Control+L');
  await again.page.keyboard.type('sftp://guest@127.0.0.1:' + server.wire.port + '/t');
  await press(again.page, 'Escape');
  expect(await again.accessibilityProblems()).toEqual([]);
  expect(server.wire.connectionCount).toBe(1);
  await press(again.page, 'Enter');
  await dialog(again, /^Sign in to/);
  await again.page.keyboard.type(`${password}\n`);
  await expect(pane.names).toHaveText(['..', 'site', 'notes.txt']);
  await press(again.page, 'Control+Shift+F');
  await expect(pane.pane).toContainText('Not connected');
});

test('a pane on a server takes the keys of any other', async ({ launch, server, sandbox }) => {
  trustFrom(`${sandbox}/home`, { studio: { ...server, port: server.wire.port } });
  writeTree(sandbox, { 'bin/xdg-open': `#!/bin/sh\necho "$1" > ${sandbox}/opened\n` });
  chmodSync(`${sandbox}/bin/xdg-open`, 0o755);
  const app = await launch({
    args: [`${sandbox}/left`],
    env: { PATH: `${sandbox}/bin:${process.env.PATH}` },
  });
  const { page } = app;
  const [left, right] = [paneOf(page, 'left'), paneOf(page, 'right')];
  const there = (name: string) => readFileSync(`${server.home}/${name}`, 'utf8');
  await expect(left.cursor).toHaveText('..');
  await press(page, 'Tab', 'Control+N');
  await expect((await dialog(app, 'Connect to a server')).getByRole('option')).toHaveText([/^studio/]);
  await press(page, 'ArrowDown', 'Enter');
  await expect(right.names).toHaveText(['..', 'site', 'notes.txt']);

  await press(page, 'Tab', 'End', 'F6');
  await expect(await dialog(app, 'Move 1 item')).toContainText('cannot be undone');
  await press(page, 'Enter');
  await expect(right.names).toHaveText(['..', 'site', 'notes.txt', 'report.txt']);
  await expect(left.names).toHaveText(['..']);

  await press(page, 'Tab', 'End', 'F4');
  await expect(await dialog(app, 'Edit report.txt')).toContainText('report');
  await page.keyboard.type('my ');
  await press(page, 'Control+S');
  await expect.poll(() => there('report.txt')).toBe('my report');
  await expect(page.getByRole('dialog', { name: 'Edit report.txt' })).toContainText('Saved');
  await press(page, 'Escape', 'Enter');
  await expect
    .poll(() => existsSync(`${sandbox}/opened`) && readFileSync(`${sandbox}/opened`, 'utf8'))
    .toMatch(/report\.txt\n$/);
  writeFileSync(readFileSync(`${sandbox}/opened`, 'utf8').trim(), 'from outside');
  await dialog(app, 'Put report.txt back?');
  await press(page, 'Enter');
  await expect.poll(() => there('report.txt')).toBe('from outside');

  await press(page, 'Control+M');
  const renaming = await dialog(app, 'Multi-rename');
  await page.keyboard.type('[N] 2.[E]');
  await expect(renaming).toContainText('1 of 1 name will change');
  await press(page, 'Enter');
  await expect(right.cursor).toHaveText('report 2.txt');
  await press(page, 'F8');
  await expect(await dialog(app, 'Delete report 2.txt?')).toContainText('no trash');
  await page.getByRole('button', { name: 'Delete', exact: true }).click();
  await expect(right.names).toHaveText(['..', 'site', 'notes.txt']);

  await press(page, 'Control+Shift+S');
  await expect(await dialog(app, /sync/i)).toContainText('index.html');
  await press(page, 'Control+Enter');
  await dialog(app, 'Sync the folders?');
  await press(page, 'Enter');
  await expect.poll(() => readTree(`${sandbox}/left`)).toEqual(readTree(server.home));

  await press(page, 'Alt+F7');
  await expect(page.locator('#find-text')).toBeFocused();
  await page.keyboard.type('needle\n');
  await expect(page.locator('.find-preview')).toContainText('first line');
  expect(await app.accessibilityProblems()).toEqual([]);
  expect(server.wire.connectionCount).toBe(1);
});

test('a dead server holds up neither the other pane nor Esc', async ({ launch, server, sandbox }) => {
  trustFrom(`${sandbox}/home`, { studio: { ...server, port: server.wire.port } });
  const { page } = await launch({ args: [`${sandbox}/left`, sandbox] });
  const [left, right] = [paneOf(page, 'left'), paneOf(page, 'right')];
  await expect(left.cursor).toHaveText('..');
  await press(page, 'Control+L');
  await page.keyboard.type('sftp://studio\n');
  await expect(left.names).toHaveText(['..', 'site', 'notes.txt']);
  server.wire.hold();
  await press(page, 'ArrowDown', 'Enter');
  await expect(left.pane).toContainText('Waiting for the folder');
  await right.pane.getByText('server', { exact: true }).dblclick();
  await expect(right.folder).toHaveText('server');
  await press(page, 'Escape');
  await expect(left.pane).not.toContainText('Waiting for the folder');
  server.wire.hold(false);
  await press(page, 'Tab');
  await jumpTo(page, 'site');
  await press(page, 'Enter');
  await expect(left.names).toHaveText(['..', 'index.html']);
});
