import { basename } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { defaultQuery } from '@shared/find/default-query';
import type { Query } from '@shared/find/query';
import { JobControl } from '@shared/jobs/control';
import { cloudOnlyReason } from '@workers/disk/flags';
import { fs } from '@workers/disk/fs';
import { readFolder } from '@workers/disk/lossless';
import { ReadAhead } from '@workers/disk/read-ahead';
import { system } from '@workers/disk/system/system';
import { listFolders } from '@workers/duplicates/list';
import { startingWork } from '@workers/find/roots';
import { type Outcome, pathsOf } from '@workers/find/tasks';
import { Walker } from '@workers/find/walker';
import { lookTasks } from '@workers/looks/tasks';
import { thumbnailSource } from '@workers/looks/thumbnail-source';
import { pretendMac, pretendWindows } from '../../../support/other-systems';
import { folderWith } from '../../../support/unit';

const systems = {
  Windows: { cloud: 0x400000, hidden: 2, pretend: (attributes) => pretendWindows({ attributes }) },
  macOS: { cloud: 0x40000000, hidden: 0x8000, pretend: pretendMac },
};

const namesIn = ({ files = [], problems = [] }: Outcome) => ({
  toRead: files
    .flatMap(pathsOf)
    .map((path) => basename(path))
    .toSorted(),
  skipped: problems.map(({ path, reason }) => [basename(path), reason]),
});

describe.each(Object.entries(systems))('on %s', (_name, { cloud, hidden, pretend }) => {
  function oneDrive() {
    const root = folderWith({ 'far.jpg': 'x', 'near.jpg': 'x', 'veiled.ini': 'x', 'unlisted/in.txt': 'x' });
    pretend({ [`${root}/far.jpg`]: cloud, [`${root}/unlisted`]: cloud, [`${root}/veiled.ini`]: hidden });
    return root;
  }
  async function walk(root: string, more: Partial<Query>) {
    const query = { ...defaultQuery, text: 'x', roots: [root], ...more };
    const { folders } = await startingWork(query);
    const walker = new Walker({ query, control: new JobControl().buffer });
    const outcomes = [];
    for (let rest = folders; rest.length > 0; rest = outcomes.at(-1).folders)
      outcomes.push(walker.walk(rest, false));
    const all = (part: string) => outcomes.flatMap((outcome) => outcome[part]);
    return namesIn({ files: all('files'), problems: all('problems') });
  }

  test('a search lists a cloud-only file as skipped, unless it is asked to fetch it', async () => {
    const root = oneDrive();
    const skipped = [['far.jpg', cloudOnlyReason]];
    expect(await walk(root, {})).toEqual({ toRead: ['in.txt', 'near.jpg', 'veiled.ini'], skipped });
    expect(await walk(root, { fetchesCloud: true, hidden: false })).toEqual({
      toRead: ['far.jpg', 'in.txt', 'near.jpg'],
      skipped: [],
    });
    expect(await walk(root, { text: '', mask: '*.jpg' })).toEqual({ toRead: [], skipped: [] });
    const named = await startingWork({ ...defaultQuery, text: 'x', roots: [`${root}/far.jpg`] });
    expect(namesIn(named)).toEqual({ toRead: [], skipped });
  });

  test('thumbnails, tags and the duplicate finder do not open it', async () => {
    const root = oneDrive();
    const [path, open] = [`${root}/far.jpg`, vi.spyOn(fs.promises, 'open')];
    await expect(thumbnailSource({ path, cacheFolder: root })).rejects.toThrow(cloudOnlyReason);
    expect(await lookTasks.tags({ paths: [path] })).toEqual([{ problem: cloudOnlyReason }]);
    expect(open).not.toHaveBeenCalled();
    const query = { roots: [root], mask: '*.jpg', minSizeBytes: 1, includesHidden: true };
    expect(listFolders([{ path: root, isWanted: true }], query, '', new JobControl())).toMatchObject({
      files: [{ path: `${root}/near.jpg` }],
      problems: [{ path, reason: cloudOnlyReason }],
    });
  });

  test('reading ahead passes over it', () => {
    const root = oneDrive();
    const hint = vi.spyOn(system(), 'expectRead');
    let nowMs = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => (nowMs += 1000));
    const paths = [...Array(10).fill('veiled.ini'), 'far.jpg', 'near.jpg'].map((name) => `${root}/${name}`);
    const ahead = new ReadAhead(paths);
    for (let index = 0; index < 9; index++) {
      ahead.before(index);
      ahead.after(1);
    }
    expect([...new Set(hint.mock.calls.map(([path]) => basename(path)))]).toEqual(['veiled.ini', 'near.jpg']);
  });
});

test('on Windows, what libuv lists as a link is one only if lstat agrees', () => {
  const root = folderWith({ file: '', 'folder/': '' });
  fs.symlinkSync('file', `${root}/link`);
  pretendWindows();
  // fs__scandir in libuv's src/win/fs.c gives every reparse point the type UV__DT_LINK.
  const asLinks = ['file', 'folder', 'link'].map((name) => new fs.Dirent(name, fs.constants.UV_DIRENT_LINK));
  vi.spyOn(fs, 'readdirSync').mockReturnValueOnce(asLinks);
  expect(
    readFolder(root).map((entry) => [entry.isFile(), entry.isDirectory(), entry.isSymbolicLink()]),
  ).toEqual([
    [true, false, false],
    [false, true, false],
    [false, false, true],
  ]);
});
