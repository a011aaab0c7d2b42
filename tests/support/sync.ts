import { utimesSync } from 'node:fs';
import { compareFolders } from '@main/sync/compare';
import { syncOperation } from '@main/sync/run-sync';
import type { CompareOptions, Comparison } from '@shared/sync/comparison';
import { type Plan, type SyncMode, effectOf, planFor } from '@shared/sync/plan';
import { onTestFinished, vi } from 'vitest';
import { type Reply, engine } from './engine';
import { folderWith } from './unit';

export const noon = Date.UTC(2024, 5, 1, 12) / 1000;

export function setDate(path: string, secondsAfterNoon: number) {
  utimesSync(path, noon + secondsAfterNoon, noon + secondsAfterNoon);
}

/** Gives the test a trash of its own, and the folder in which trashed items lie. */
export function ownTrash() {
  const data = folderWith({ 'Trash/files/': '' });
  vi.stubEnv('XDG_DATA_HOME', data);
  onTestFinished(() => void vi.unstubAllEnvs());
  return `${data}/Trash/files`;
}

export const defaultOptions = { mask: '', by: 'date', toleranceSeconds: 2, ignoresHour: false } as const;

/** On real threads. */
export function compare(left: string, right: string, options: Partial<CompareOptions> = {}, limit?: number) {
  return compareFolders({ left, right, ...defaultOptions, ...options }, engine().job, limit);
}

/** Each difference as "EFFECT SIDE PATH". */
export function actions({ differences }: Comparison, how: SyncMode | Plan) {
  const plan = typeof how === 'string' ? planFor(differences, how) : how;
  return differences.map((item, row) =>
    [effectOf(item, plan[row]), plan[row], item.path].filter(Boolean).join(' '),
  );
}

export async function carryOut(comparison: Comparison, how: SyncMode | Plan, replies: Reply[] = []) {
  const plan = typeof how === 'string' ? planFor(comparison.differences, how) : how;
  const job = engine(replies);
  await syncOperation({ comparison, plan, verify: false }).work(job.run, job.ledger);
  return job;
}
