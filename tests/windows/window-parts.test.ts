// What the window's helpers do, called directly, since there is no Electron for Wine.
import { expect, test } from 'vitest';
import { flag } from '@shared/files/listing';
import { attribute, folderWith, promptIn } from './windows';

test('the native calls load, refuse a taken name, read ahead and let go of the file', async () => {
  const { script } = promptIn(folderWith({ a: 'x'.repeat(70_000), b: 'b', empty: '' }));
  const seen = await script(`
    const calls = probe.system();
    const codeOf = (work) => { try { work(); } catch (error) { return error.code; } };
    for (const name of ['a', 'empty', 'missing']) calls.expectRead(name, 65536);
    const seen = { taken: codeOf(() => calls.renameNoReplace('a', 'B')), heldAfterHint: calls.isHeld('a') };
    const descriptor = fs.openSync('a', 'r');
    return { ...seen, heldWhileOpen: calls.isHeld('a'), extended: calls.listExtended({ descriptor, path: 'a' }) };`);
  expect(seen).toEqual({ taken: 'EEXIST', heldAfterHint: false, heldWhileOpen: true, extended: [] });
});

test('the panes and the tree take the Hidden attribute for hidden', async () => {
  const { script } = promptIn(folderWith({ 'AppData/': '', 'Docs/': '', 'ntuser.dat': '', 'plain.txt': '' }));
  const { flags, tree } = await script(`
    for (const name of ['AppData', 'ntuser.dat']) setAttributes(name, ${attribute.hidden});
    const { flags } = probe.list({ source: { kind: 'folder', path: process.cwd() }, detail: 'all' });
    return { flags: [...flags], tree: probe.subfoldersOf(process.cwd()) };`);
  expect(flags).toEqual([flag.folder | flag.hidden, flag.folder, flag.hidden, 0]);
  expect(tree).toEqual([
    { name: 'AppData', isHidden: true },
    { name: 'Docs', isHidden: false },
  ]);
});

test('a shown folder is not held, yet a new file is noticed', async () => {
  const { script } = promptIn(folderWith({ 'shown/log.txt': '' }));
  const resources = await script(`
    let wake;
    const noticed = () => new Promise((resolve) => (wake = resolve));
    const stop = probe.watchFolder({ path: require('path').resolve('shown'), stamp: '' }, () => wake());
    await noticed();
    fs.writeFileSync('shown/new', '');
    await noticed();
    const resources = process.getActiveResourcesInfo();
    stop();
    return resources;`);
  expect(resources).not.toContain('FSEventWrap');
});

test('a program is never taken from the folder on show', async () => {
  const { script } = promptIn(folderWith({ 'cmd.exe': 'planted', 'planted.exe': 'planted' }));
  const found = await script(`
    process.env.PATH = '.;;' + process.env.PATH;
    return ['cmd', 'planted.exe'].map((name) => probe.findProgram(name, process.cwd()) ?? 'none');`);
  expect(found).toEqual([expect.stringMatching(/\\system32\\cmd\.exe$/i), 'none']);
});

test('a killed job is not taken for running because another process has its number', async () => {
  const seen = await promptIn(folderWith()).script(`
    const owner = probe.thisOwner();
    return [owner, { ...owner, birth: '1' }].map((one) => probe.isAlive(one, Date.now));`);
  expect(seen).toEqual([true, false]);
});
