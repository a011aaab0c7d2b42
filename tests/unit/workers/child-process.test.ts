import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { type ChildLimits, LimitedChild } from '@workers/child-process';
import type { GradesFile, Source } from '@shared/ipc/channels/grades';
import { folderWith } from '../../support/unit';

function reader(limits: Partial<ChildLimits>) {
  const folder = folderWith({
    'small.csv': 'Student,Art',
    'large.csv': 'Ann Lee,Art,90,Spring\n'.repeat(490_000),
  });
  const child = new LimitedChild<Source, GradesFile>('read-grades', {
    timeMs: 60_000,
    memoryMb: 512,
    ...limits,
  });
  onTestFinished(() => child.stop());
  return (name: string, signal?: AbortSignal) => child.ask({ path: join(folder, name) }, name, signal);
}

test('a child that runs out of memory fails one request, and the next gets a new child', async () => {
  const read = reader({ memoryMb: 32 });
  await expect(read('large.csv')).rejects.toThrow('large.csv: it needs more than 32 MB of memory');
  await expect(read('missing.csv')).rejects.toMatchObject({ code: 'not-found' });
  expect(await read('small.csv')).toMatchObject({ table: [['Student', 'Art']] });
});

test('a child is stopped when its time is up', async () => {
  await expect(reader({ timeMs: 1 })('large.csv')).rejects.toThrow('it took more than 1 ms');
});

test('a request can be cancelled', async () => {
  const aborter = new AbortController();
  const reading = reader({})('large.csv', aborter.signal);
  aborter.abort();
  await expect(reading).rejects.toMatchObject({ code: 'cancelled' });
});
