import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { Store } from '@main/store/store';
import { parseStored } from '@shared/stored-format';
import { storedFiles } from '@shared/store/catalogue';
import { folderWith } from '../../../support/unit';

function open(folder) {
  const warnings = [];
  return { store: new Store(folder, (message) => warnings.push(message)), warnings };
}

const zoomed = (zoomPercent) => ({ ...storedFiles.settings.initial, zoomPercent });

test('the last of many quick writes is on disk after a flush, and nothing else is', async () => {
  const folder = join(folderWith(), 'new');
  const { store } = open(folder);
  for (let zoom = 100; zoom <= 150; zoom++) store.write('settings', zoomed(zoom));
  await store.flush();
  expect(open(folder).store.read('settings').zoomPercent).toBe(150);
  expect(readdirSync(folder)).toEqual(['settings.json']);
});

test('a value that breaks the format is refused', () => {
  expect(() => open(folderWith()).store.write('settings', zoomed(5))).toThrow(/zoomPercent/);
});

test.each(['', '{"version":1,"da', '[]', '{"version":1,"data":{"theme":"pink"}}'])(
  'the damaged file %j is set aside whole',
  (text) => {
    const folder = folderWith({ 'settings.json': text });
    const { store, warnings } = open(folder);
    expect(store.read('settings')).toEqual(storedFiles.settings.initial);
    expect(warnings).toEqual([expect.stringContaining('is damaged')]);
    expect(readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'))).toEqual([text]);
  },
);

test('a file from a newer version is left untouched', async () => {
  const text = '{"version":99,"data":{}}';
  const folder = folderWith({ 'settings.json': text });
  const { store, warnings } = open(folder);
  store.write('settings', zoomed(125));
  await store.flush();
  expect([readFileSync(join(folder, 'settings.json'), 'utf8'), store.read('settings').zoomPercent]).toEqual([
    text,
    125,
  ]);
  expect(warnings).toEqual([expect.stringContaining('newer Twindeck')]);
});

test('a failure to save is reported', async () => {
  const { store, warnings } = open(join(folderWith({ file: '' }), 'file', 'data'));
  store.write('settings', zoomed(125));
  await store.flush();
  expect(warnings).toEqual([expect.stringContaining('part of the path is not a folder')]);
});

test('older versions are migrated step by step', () => {
  const format = {
    version: 3,
    schema: z.array(z.number()),
    migrations: { 1: (text) => Number(text), 2: (count) => [count] },
  };
  expect(parseStored(format, '{"version":1,"data":"7"}')).toEqual({ kind: 'ok', value: [7] });
});

test.each(Object.entries(storedFiles))(
  'the defaults of %s follow its own format',
  (_name, { schema, initial }) => {
    expect(schema.parse(initial)).toEqual(initial);
  },
);

const search =
  '{"text":"tea","mode":"all","caseSensitive":true,"wholeWord":false,"regex":false,"mask":"*.txt","hidden":true,"gitignore":false,' +
  '"followLinks":false,"folders":"~/notes","depth":"2","minSize":"","maxSize":"1 MB","fromDate":"2026-01-31","toDate":"","encoding":"koi8-r"}';

test.each([
  ['settings', '{"theme":"dark","zoomPercent":125,"motion":"reduced","keys":{"help.keys":["F2"]}}'],
  ['window', '{"x":-10,"y":20,"width":1000,"height":700,"maximized":true}'],
  [
    'find',
    `{"history":[${search}],"saved":[{"name":"Tea","form":${search}}],"showsOptions":true,"listShare":0.5,"order":"path","threads":1}`,
  ],
])('version 1 of %s opens whole', (name, data) => {
  const { store } = open(folderWith({ [`${name}.json`]: `{"version":1,"data":${data}}` }));
  expect(store.read(name)).toMatchObject(JSON.parse(data));
});
