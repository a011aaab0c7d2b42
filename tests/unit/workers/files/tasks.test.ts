import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Entries } from '@shared/files/entries';
import type { ListingDetail, ListingSource } from '@shared/files/listing';
import { pathsFor } from '@shared/files/paths';
import { native } from '@workers/disk/lossless';
import { helperTasks as tasks } from '@workers/operations/helper-tasks';
import { asOrdinaryUser } from '../../../support/engine';
import { folderWith } from '../../../support/unit';

const listed = (source: ListingSource, detail: ListingDetail = 'all') =>
  new Entries(tasks.list({ source, detail }), pathsFor(process.platform));

const namesOf = (entries: Entries) =>
  Array.from({ length: entries.count }, (_, entry) => entries.name(entry));

function folderWithOddities() {
  const folder = folderWith({ 'sub/file': 'four', 'sub/.git/config': '12' });
  symlinkSync('sub', join(folder, 'to-folder'));
  symlinkSync('sub/file', join(folder, 'to-file'));
  symlinkSync('loop', join(folder, 'loop'));
  symlinkSync('..', join(folder, 'sub/up'));
  execFileSync('mkfifo', [join(folder, 'pipe')]);
  return folder;
}

test('links, broken links and pipes are told apart', () => {
  const entries = listed({ kind: 'folder', path: folderWithOddities() });
  const kinds = namesOf(entries).map((name, entry) => [
    name,
    ...(['folder', 'link', 'broken', 'special'] as const).filter((kind) => entries.is(entry, kind)),
  ]);
  expect(kinds).toEqual([
    ['loop', 'link', 'broken'],
    ['pipe', 'special'],
    ['sub', 'folder'],
    ['to-file', 'link'],
    ['to-folder', 'folder', 'link'],
  ]);
  expect([entries.listing.sizesBytes[3], entries.listing.linkTargets[3]]).toEqual([4, 'sub/file']);
});

test('the flat view and folder sizes do not follow links', () => {
  const path = folderWithOddities();
  const names = ['file', 'loop', 'pipe', 'to-file', 'to-folder', 'up'];
  expect(namesOf(listed({ kind: 'flat', path, withHidden: false }))).toEqual(names);
  expect(namesOf(listed({ kind: 'flat', path, withHidden: true }))).toEqual(['config', ...names]);
  expect(tasks.measureFolder(path)).toEqual({ bytes: 6, files: 7, folders: 2, unreadable: 0 });
});

test('a large folder first gets details for both of its ends only', () => {
  const path = folderWith(Object.fromEntries(Array.from({ length: 3001 }, (_, index) => [`f${index}`, 'x'])));
  const entries = listed({ kind: 'folder', path }, 'first-screen');
  const { listing } = entries;
  expect([entries.name(2), entries.name(3000), listing.hasAllDetails]).toEqual(['f2', 'f3000', false]);
  expect([0, 1500, 3000].map((entry) => listing.sizesBytes[entry])).toEqual([1, NaN, 1]);
  expect(listed({ kind: 'folder', path }).listing.sizesBytes[1500]).toBe(1);
});

test('what an ordinary user may not read is reported', async () => {
  const path = folderWith({ 'open/a': '1', 'shut/b': '22' });
  chmodSync(path, 0o755);
  chmodSync(join(path, 'shut'), 0);
  onTestFinished(() => chmodSync(join(path, 'shut'), 0o755));
  await asOrdinaryUser([], async () => {
    expect(() => listed({ kind: 'folder', path: join(path, 'shut') })).toThrow(/shut: permission denied/);
    const flat = listed({ kind: 'flat', path, withHidden: true });
    expect(namesOf(flat)).toEqual(['a']);
    expect(flat.listing.warnings).toEqual([`Could not read ${path}/shut: permission denied.`]);
    expect(tasks.measureFolder(path)).toMatchObject({ bytes: 1, unreadable: 1 });
  });
});

test('a path completes to folders and links to them, ignoring case', () => {
  const folder = folderWith({ 'Docs 10/': '', 'docs 2/': '', 'docs.txt': '', '.dot/': '' });
  symlinkSync('docs 2', join(folder, 'door'));
  expect(tasks.completeFolder({ folder, prefix: 'DOC' })).toEqual(['docs 2', 'Docs 10']);
  expect(tasks.completeFolder({ folder, prefix: '' })).toEqual(['docs 2', 'Docs 10', 'door']);
  expect(tasks.completeFolder({ folder, prefix: '.' })).toEqual(['.dot']);
});

test('a program is known by its content and a launcher by its name, also behind a link', () => {
  const folder = folderWithOddities();
  const add = (name: string, content: string, mode: number) =>
    writeFileSync(join(folder, name), content, { mode });
  add('photo.jpg', '#!/bin/sh', 0o755);
  add('script.sh', '#!/bin/sh', 0o644);
  add('app.desktop', '[Desktop Entry]', 0o644);
  symlinkSync('app.desktop', join(folder, 'notes.txt'));
  const kindOf = (name: string) => tasks.openingKind(join(folder, name));
  expect(['photo.jpg', 'script.sh', 'notes.txt', 'to-folder'].map(kindOf)).toEqual([
    'program',
    'document',
    'launcher',
    'folder',
  ]);
  expect(() => kindOf('pipe')).toThrow(/pipe, socket or device/);
  expect(() => kindOf('loop')).toThrow(/is broken/);
});

test('a program runs in its own folder, even one whose name is not UTF-8', async () => {
  const folder = join(folderWith(), 'caf\udce9');
  mkdirSync(native(folder));
  writeFileSync(native(join(folder, 'run')), '#!/bin/sh\necho ran > out\n', { mode: 0o755 });
  await tasks.runProgram(join(folder, 'run'));
  await expect
    .poll(() => readFileSync(native(join(folder, 'out')), 'utf8'), { timeout: 20_000 })
    .toBe('ran\n');
});

test('a missing interpreter or terminal is named as the cause', async () => {
  const folder = folderWith();
  writeFileSync(join(folder, 'run'), '#!/no/such/shell\n', { mode: 0o755 });
  await expect(tasks.runProgram(join(folder, 'run'))).rejects.toThrow(/interpreter/);
  await expect(tasks.openTerminal({ folder, chosen: 'no-such-terminal' })).rejects.toThrow(
    /no-such-terminal was not found/,
  );
});
