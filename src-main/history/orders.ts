// Carries out what the journal says was asked for: the rest of it after an interruption, or all of it again.
import { basename } from 'node:path';
import { assertNever } from '@shared/assert-never';
import { type Change, ofKind, withoutSuperseded } from '@shared/transfer/changes';
import { Whereabouts } from '@workers/rename/whereabouts';
import { Earlier } from '@workers/transfer/earlier';
import { settings } from '../archives/opened';
import { runPacking } from '../archives/packing';
import { runUnpacking } from '../archives/unpacking';
import type { Ledger } from '../operations/ledger';
import type { Order } from '../operations/orders';
import { runSteps, runTransfer } from '../operations/run-transfer';
import { type SystemTrash, homeTrash, runTrash } from '../operations/run-trash';
import type { RunTask } from '../operations/threads';
import { resumeDeliveries } from '../places/deliveries';
import { resumeReplace } from '../replace/run-replace';
import { resumeSync } from '../sync/run-sync';
import { downloadAgain, isDownload } from './downloads';

export interface Workplace {
  readonly ledger: Ledger;
  readonly run: RunTask;
  readonly systemTrash?: SystemTrash;
}

export async function carryOut(order: Order, earlier: readonly Change[], place: Workplace): Promise<void> {
  const { ledger, run, systemTrash } = place;
  switch (order.kind) {
    case 'transfer':
      return runTransfer(order.transfer, order.verify, ledger, run, earlier);
    case 'send':
      return resumeDeliveries(order, earlier, ledger, run);
    case 'unpack':
      for (const [archive, nameEncoding] of Object.entries(order.nameEncodings))
        settings[archive] = { ...settings[archive], nameEncoding };
      ledger.claimSources(order.plan.archives);
      return runUnpacking(order.plan, run, earlier);
    case 'pack':
      if (ofKind(earlier, 'copied', 'replaced', 'rewritten').length > 0) return;
      ledger.claimSources((await run('planPack', order.packing)).chosen);
      return runPacking(order.packing, run);
    case 'links':
      return run('makeLinks', {
        ...order.linking,
        done: ofKind(earlier, 'made').map(({ source }) => source),
      });
    case 'checksums':
      return ofKind(earlier, 'made', 'replaced').length > 0 ? undefined : run('makeChecksums', order.summing);
    case 'modes':
      return run('changeModes', order.modes);
    case 'sync':
      return resumeSync(order.work, earlier, systemTrash, ledger, run);
    case 'rename': {
      const items = new Whereabouts(earlier);
      const batch = order.batch.map(({ path: origin, name }) => ({
        path: items.locate(origin),
        name,
        origin,
      }));
      return run(
        'renameBatch',
        batch.filter(({ path, name }) => basename(path) !== name),
      );
    }
    case 'replace':
      return resumeReplace(order, earlier, ledger, run);
    case 'trash': {
      const { removed } = new Earlier(earlier);
      return runTrash(
        order.paths.filter((path) => !removed.has(path)),
        ledger,
        run,
        systemTrash,
      );
    }
    case 'replay': {
      const changes = order.changes.filter((change) => !isDownload(change));
      const { steps, folders } = await run('beginReplay', { changes, earlier, homeTrash: homeTrash() });
      const isMove = ofKind(changes, 'moved', 'folder-left').length > 0;
      await runSteps(steps, { isMove, verify: false }, ledger, run, new Map(folders));
      await downloadAgain(order.changes, earlier, ledger, run);
      return run(
        'dropNotes',
        ofKind(changes, 'note-removed').map(({ from }) => from),
      );
    }
    default:
      return assertNever(order);
  }
}

/** All that an operation has changed, now that a later run has added to it. */
export function joined(
  earlier: readonly Change[],
  later: readonly Change[],
  orders: readonly Order[],
): Change[] {
  const [first] = orders;
  if (first?.kind !== 'rename') return withoutSuperseded([...earlier, ...later]);
  const items = new Whereabouts(earlier);
  const origins = new Map(first.batch.map(({ path }) => [items.locate(path), path]));
  for (const { from, to, identity, stamp } of ofKind(later, 'renamed'))
    items.set(origins.get(from) ?? from, { name: basename(to), identity, stamp });
  return items.changes;
}
