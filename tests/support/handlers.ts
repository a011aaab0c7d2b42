// The app's side of file operations, with the real queue, threads and journal, but no window.
import { expect, onTestFinished, vi } from 'vitest';
import { createHandlers as historyHandlers } from '@main/history/handlers';
import { JobQueue } from '@main/jobs/queue';
import { Store } from '@main/store/store';
import { createHandlers as transferHandlers } from '@main/transfer/handlers';
import type { JobStatus } from '@shared/jobs/job';
import { folderWith } from './unit';

/** A data folder and a trash of the test's own. The result is the environment for a command that shares them. */
export function ownHome() {
  const home = folderWith();
  const env = { TWINDECK_HOME: `${home}/data`, XDG_DATA_HOME: `${home}/share` };
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
  return env;
}

/** A second one with the same `env` is a restart. */
export function app(env = ownHome()) {
  const jobs = new JobQueue();
  onTestFinished(() => jobs.cancelAll());
  const events: unknown[] = [];
  const store = new Store(env.TWINDECK_HOME, () => {});
  const services = { jobs, store, send: (_name, payload) => void events.push(payload) };
  const handlers = { ...transferHandlers(services), ...historyHandlers(services) };
  const last = () => jobs.get(jobs.list().at(-1)?.id ?? 0);
  const reaches = (status: JobStatus, job = last()) =>
    expect.poll(() => job.status, { timeout: 60_000, interval: 5 }).toBe(status);
  const start = (sources: string[], folder: string, options = {}) =>
    handlers['transfer:start']({
      isMove: false,
      sources,
      folder,
      mayBeName: false,
      makesFolder: false,
      verify: false,
      ...options,
    });
  const offer = (revision = 'undo', id?: string) => handlers['history:offer']({ revision, id });
  /** Ends without a problem, or fails the test. */
  async function finished() {
    const job = last();
    await expect.poll(() => job.status, { timeout: 60_000, interval: 5 }).not.toMatch(/queued|running/);
    const { status, error, question } = job.snapshot();
    expect([status, error, question, job.problems]).toEqual(['done', undefined, undefined, []]);
  }
  async function revise(revision: string, id?: string) {
    await handlers['history:revise']({ revision, id: id ?? (await offer(revision))?.id });
    await finished();
  }
  return {
    env,
    services,
    handlers,
    events,
    last,
    reaches,
    finished,
    start,
    offer,
    revise,
    undo: () => revise('undo'),
  };
}
