import { expect, test } from 'vitest';
import { defaultColumns, fitColumns } from '@shared/files/columns';
import { filesStored } from '@shared/files/stored';
import { userMounts } from '@shared/files/drives';
import { formatPermissions } from '@shared/files/properties';
import { type StoredFormat, parseStored } from '@shared/stored-format';

const pane = {
  tabs: [
    {
      path: '/home/me/caf\udce9',
      isFlat: false,
      results: { title: 'needle', key: 'k' },
      sort: { column: 'modified', isDescending: true },
      history: { back: ['/home'], forward: [] },
      cursorPath: '/home/me/caf\udce9/a.txt',
    },
  ],
  activeTab: 0,
};

test.each([
  ['files-panes', { left: pane, right: pane, activeSide: 'right' }],
  ['files-results', { k: ['/home/me/a.txt'] }],
  [
    'files-settings',
    {
      leftShare: 0.4,
      showsHidden: true,
      columns: [{ id: 'name', widthPx: 120, isShown: true }],
      bookmarks: ['/srv'],
      terminal: 'foot',
    },
  ],
] as const)('version 1 of %s opens', (name, data) => {
  const format: StoredFormat<unknown> = filesStored[name];
  expect(parseStored(format, JSON.stringify({ version: 1, data }))).toEqual({ kind: 'ok', value: data });
});

test("the drives are the mounts that hold users' files", () => {
  const table = [
    'proc /proc proc rw 0 0',
    '/dev/sdb1 /run/media/me/My\\040Stick vfat rw 0 0',
    '/dev/sda2 / ext4 rw 0 0',
    'tmpfs /run/user/1000 tmpfs rw 0 0',
    '/dev/loop3 /snap/core/1 squashfs ro 0 0',
    'systemd-1 /mnt/nas autofs rw 0 0',
    'nas:/films /mnt/nas nfs4 rw 0 0',
    '/dev/sda3 /devel ext4 rw 0 0',
    '',
  ];
  expect(userMounts(table.join('\n'))).toEqual(['/', '/devel', '/mnt/nas', '/run/media/me/My Stick']);
});

test('permissions read as ls shows them', () => {
  expect([0o644, 0o4755, 0o2640, 0o1777].map(formatPermissions)).toEqual([
    'rw-r--r--',
    'rwsr-xr-x',
    'rw-r-S---',
    'rwxrwxrwt',
  ]);
});

test.each([
  [620, 'name extension 150 size modified'],
  [600, 'name extension 130 size modified'],
  [500, 'name 78 size modified'],
  [450, 'name 68 size modified'],
  [410, 'name 64 size modified'],
  [360, 'name 64 size modified'],
  [300, 'name extension 150 size modified'],
])('with %i px of room the columns of a flat view are: %s', (roomPx, expected) => {
  const columns = fitColumns(
    defaultColumns.filter(({ isShown }) => isShown),
    roomPx,
  );
  expect(columns.map(({ id, widthPx }) => (id === 'path' ? widthPx : id)).join(' ')).toBe(expected);
});

test('a date column that the user has sized keeps its width in a narrow pane', () => {
  const columns = defaultColumns
    .filter(({ id }) => id === 'name' || id === 'modified' || id === 'created')
    .map((column) => (column.id === 'created' ? { ...column, widthPx: 140 } : column));
  expect(fitColumns(columns, 360).map(({ widthPx }) => widthPx)).toEqual([120, 94, 140]);
});
