// The app's side of file operations, with the real queue and threads.
import { closeSync, openSync, readdirSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { farFolderWith } from '../../../support/engine';
import { app } from '../../../support/handlers';
import { readTree, writeEndlessFile } from '../../../support/trees';
import { folderWith } from '../../../support/unit';

test('one answer for all settles the conflicts of both threads', async () => {
  const tree = (content: string) =>
    Object.fromEntries(Array.from({ length: 600 }, (_, index) => [`d/${index % 2}/${index}`, content]));
  const [from, to] = [folderWith(tree('new')), folderWith(tree('old'))];
  const { start, last, reaches } = app();
  await start([`${from}/d`], to);
  await reaches('waiting');
  last().answer({ choice: 'keep-both', forAll: true });
  await reaches('done');
  expect(Object.keys(readTree(to))).toHaveLength(1200);
});

test('a paused copy holds up no other, guards its source, and can be resumed and cancelled', async () => {
  const [from, to] = [folderWith({ small: 's' }), folderWith()];
  writeEndlessFile(`${from}/huge`);
  const { handlers, start, last, reaches } = app();
  await start([`${from}/huge`], to);
  const huge = last();
  const bytesDone = () => huge.progress.read().bytesDone;
  await expect.poll(bytesDone, { timeout: 60_000 }).toBeGreaterThan(0);
  await start([`${from}/small`], to);
  expect(last().status).toBe('queued');

  huge.pause();
  const pausedAt = bytesDone();
  await reaches('done');
  expect(bytesDone() - pausedAt).toBeLessThanOrEqual(256 * 1024);
  expect(() => handlers['transfer:delete']([from])).toThrow('is in use by the job');

  huge.resume();
  await expect.poll(bytesDone, { timeout: 60_000 }).toBeGreaterThan(pausedAt + 1e6);
  huge.cancel();
  await reaches('cancelled', huge);
  expect(readdirSync(to)).toEqual(['small']);
});

test('operations are undone in reverse, and each is announced by its top-most paths', async () => {
  const [root, far] = [folderWith({ 'd/sub/a': 'a' }), farFolderWith()];
  const { handlers, events, start, reaches, undo } = app();
  await handlers['transfer:create']({ path: `${far}/x/y`, kind: 'folder' });
  await handlers['transfer:rename']({ path: `${root}/d`, name: 'e', overwrite: false });
  // While the folder is open, its inode number cannot be given to the one that takes its place.
  const held = openSync(`${root}/e`, 'r');
  onTestFinished(() => closeSync(held));
  await start([`${root}/e`], `${far}/x/y/f`, { isMove: true, mayBeName: true });
  await reaches('done');
  expect(readTree(far)).toEqual({ 'x/y/f/sub/a': 'a' });
  expect(events).toMatchObject([
    { created: [`${far}/x`] },
    { folders: [root], moved: [{ from: `${root}/d`, to: `${root}/e` }] },
    { moved: [{ from: `${root}/e`, to: `${far}/x/y/f` }] },
  ]);
  for (let step = 0; step < 3; step++) await undo();
  expect([readTree(root), readTree(far)]).toEqual([{ 'd/sub/a': 'a' }, {}]);
  expect(await handlers['history:offer']({ revision: 'undo' })).toBeUndefined();
});

test('a permanent delete stands in the way of undoing what came before, until it is passed over', async () => {
  const root = folderWith({ a: 'a' });
  const { handlers, reaches } = app();
  await handlers['transfer:create']({ path: `${root}/new`, kind: 'file' });
  await handlers['transfer:delete']([`${root}/a`]);
  await reaches('done');
  const offer = await handlers['history:offer']({ revision: 'undo' });
  expect(offer).toMatchObject({ title: 'Deleting a', refusal: expect.stringContaining('permanently') });
  await handlers['history:pass'](offer.id);
  expect(await handlers['history:offer']({ revision: 'undo' })).toMatchObject({
    effects: ['1 empty file will be deleted.'],
  });
});
