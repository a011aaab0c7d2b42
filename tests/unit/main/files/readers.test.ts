import { expect, test } from 'vitest';
import { read } from '@main/files/readers';
import { folderWith } from '../../../support/unit';

const patient = new AbortController().signal;

test('tasks that never end hold up no other, and can be given up', async () => {
  const stuck = new AbortController();
  const runaway = { mask: '<(a+)+$', names: `${'a'.repeat(80)}!`, flags: new Uint8Array(1) };
  const outcomes = Promise.allSettled([1, 2].map(() => read('matchMask', runaway, stuck.signal)));
  expect(await read('measureFolder', folderWith({ a: '123' }), patient)).toMatchObject({ bytes: 3 });
  stuck.abort('enough');
  expect(await outcomes).toEqual([1, 2].map(() => ({ status: 'rejected', reason: 'enough' })));
  expect(await read('matchMask', { ...runaway, mask: 'a*' }, patient)).toEqual(Uint8Array.of(1));
});

test('a failure keeps its code on the way from the process', async () => {
  const source = { kind: 'folder', path: `${folderWith()}/gone` } as const;
  await expect(read('list', { source, detail: 'all' }, patient)).rejects.toMatchObject({ code: 'not-found' });
});
