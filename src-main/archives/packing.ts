import { basename, dirname } from 'node:path';
import { deedOf } from '@shared/history/deed';
import type { Packing } from '@workers/packing/pack';
import type { Operation } from '../operations/recorded';
import type { RunTask } from '../operations/threads';
import { rewriteZip } from './rewriting';

/** Without its password, an order to encrypt asks for one. */
export async function runPacking(packing: Packing, run: RunTask, password?: string): Promise<void> {
  const adding = await run('pack', { ...packing, password });
  if (adding)
    await rewriteZip(packing.target, { transfer: { items: adding.items, isMove: false } }, run, {
      password: adding.password,
    });
}

/** Checks a request to pack, and gives the work. The password stays out of all that the journal is given. */
export async function planPacking(
  asked: Omit<Packing, 'isEncrypted'>,
  password: string | undefined,
  run: RunTask,
): Promise<Operation & { missingFolder?: string }> {
  const packing = { ...asked, isEncrypted: password !== undefined };
  const { sources, target } = packing;
  const { isMissing, chosen } = await run('planPack', packing);
  return {
    missingFolder: isMissing ? dirname(target) : undefined,
    deed: deedOf('pack', sources, basename, target),
    orders: [{ kind: 'pack', packing }],
    paths: [...sources, target],
    work(runInJob, ledger) {
      ledger.claimSources(chosen);
      return runPacking(packing, runInJob, password);
    },
  };
}
