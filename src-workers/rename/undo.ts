// A batch is undone by the opposite batch, which unties swaps and rolls back as any other does.
import { basename } from 'node:path';
import { UserError } from '@shared/failure';
import type { NewName } from '@shared/rename/plan';
import { type Change, ofKind } from '@shared/transfer/changes';
import { identityOf, inspectIfThere, stampOf } from '../disk/inspect';
import type { Supervisor } from '../transfer/supervisor';
import { stepsFor } from './batch';

export function oppositeBatch(changes: readonly Change[]): NewName[] {
  return ofKind(changes, 'renamed').map(({ from, to }) => ({ path: to, name: basename(from), origin: from }));
}

export function obstacleToOldNames(changes: readonly Change[], supervisor: Supervisor): string | undefined {
  for (const { to, identity, stamp } of ofKind(changes, 'renamed')) {
    const now = inspectIfThere(to);
    if (!now) return `${to} is no longer there.`;
    // An edit keeps the identity. Disks that number their files afresh at each mount keep the stamp.
    if (identityOf(now) !== identity && stampOf(now) !== stamp) return `${to} has been replaced since.`;
  }
  try {
    stepsFor(oppositeBatch(changes), supervisor);
    return undefined;
  } catch (error) {
    if (error instanceof UserError && error.code !== 'cancelled') return error.message;
    throw error;
  }
}
