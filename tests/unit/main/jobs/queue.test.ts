import { expect, test } from 'vitest';
import { JobQueue } from '@main/jobs/queue';

/** A job that runs until `finish` is called or it is cancelled. */
function addGated(queue, lane) {
  let finish;
  const gate = new Promise((resolve) => (finish = resolve));
  const job = queue.add({
    kind: 'copy',
    title: 'Gated',
    lane,
    async run({ signal }) {
      signal.addEventListener('abort', finish);
      await gate;
      signal.throwIfAborted();
    },
  });
  return Object.assign(job, { finish });
}

const statuses = (queue) => queue.list().map(({ status }) => status);

test('jobs in one lane take turns, and a paused one holds up nobody', async () => {
  const queue = new JobQueue();
  const [first, second] = ['disk', 'disk', 'disk', undefined].map((lane) => addGated(queue, lane));
  expect(statuses(queue)).toEqual(['running', 'queued', 'queued', 'running']);
  first.pause();
  expect(statuses(queue)).toEqual(['paused', 'running', 'queued', 'running']);
  second.finish();
  await second.ended();
  expect(statuses(queue)).toEqual(['paused', 'done', 'running', 'running']);
  await queue.cancelAll();
  expect(statuses(queue)).toEqual(['cancelled', 'done', 'cancelled', 'cancelled']);
});

test('a question waits for its answer, and what was skipped shows in the ending', async () => {
  const job = new JobQueue().add({
    kind: 'copy',
    title: 'Asks',
    async run(self) {
      const { choice } = await self.ask({ kind: 'error', path: '/a', message: 'No.' });
      self.report({ path: '/a', reason: choice });
    },
  });
  expect(job.snapshot()).toMatchObject({ status: 'waiting', question: { path: '/a' } });
  job.answer({ choice: 'skip', forAll: false });
  expect(await job.ended()).toMatchObject({ status: 'done-with-errors', problemCount: 1 });
  expect(job.problems).toEqual([{ path: '/a', reason: 'skip' }]);
});

test('a job that throws ends as failed, with the reason', async () => {
  const job = new JobQueue().add({
    kind: 'copy',
    title: 'Throws',
    run: () => Promise.reject(new Error('It broke.')),
  });
  expect(await job.ended()).toMatchObject({ status: 'failed', error: 'It broke.' });
});
