// The freedesktop.org trash of every disk. Where the system has another, the window opens that instead.
import { basename, dirname, join } from 'node:path';
import { UserError } from '@shared/failure';
import { refusalIn } from '@shared/places/place';
import type { Transfer } from '@workers/transfer/plan';
import type { Bin } from '@workers/trash/bins';
import { silentDisk, within } from '../helpers/patience';
import { askHelper } from '../helpers/pool';
import { runTransfer } from '../operations/run-transfer';
import { homeTrash } from '../operations/run-trash';
import { diskProvider } from './disk-provider';
import type { Provider } from './provider';

const answerMs = { table: 15_000, disk: 1500 };

/** One disk at a time, so that the wait for a dead one is not counted against the next. */
export async function findBins(): Promise<{ bins: Bin[]; warnings: string[] }> {
  const tops = await askHelper(
    'driveCandidates',
    undefined,
    within(answerMs.table, silentDisk('the list of drives')),
  );
  const bins = new Map<string, Bin>();
  const warnings: string[] = [];
  for (const top of [undefined, ...tops]) {
    const signal = within(top === undefined ? answerMs.table : answerMs.disk, silentDisk(top ?? homeTrash()));
    try {
      for (const bin of await askHelper('binsAt', { top, homeTrash: homeTrash() }, signal))
        if (!bins.has(bin.identity)) bins.set(bin.identity, bin);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      warnings.push(`The trash of ${top ?? 'the home disk'} is not shown. ${error.message}`);
    }
  }
  return { bins: [...bins.values()], warnings };
}

async function originsOf(items: readonly string[], signal: AbortSignal) {
  const origins = await askHelper('originsOf', items, signal);
  return items.map((item, index) => ({ item, origin: origins[index] }));
}

const oldNamesOf = (items: Awaited<ReturnType<typeof originsOf>>) =>
  Object.fromEntries(items.map(({ item, origin }) => [item, basename(origin ?? item)]));

export const trashProvider: Provider = {
  kind: 'trash',
  async list(_source, _detail, signal) {
    const { bins, warnings } = await findBins();
    const listing = await askHelper('listTrash', { bins, carrier: join(homeTrash(), 'files') }, signal);
    return { ...listing, warnings: [...warnings, ...listing.warnings] };
  },
  measure: (path, signal) => diskProvider.measure(path, signal),
  describe: (paths, signal) => askHelper('properties', paths, signal),
  async send(sending, run) {
    const items = await originsOf(
      sending.sources,
      within(answerMs.table, silentDisk(sending.sources[0] ?? '')),
    );
    return diskProvider.send({ ...sending, oldNames: oldNamesOf(items) }, run);
  },
  async restore(paths, signal) {
    const items = await originsOf(paths, signal);
    const lost = items.find(({ origin }) => origin === undefined)?.item;
    if (lost !== undefined)
      throw new UserError(
        'not-found',
        `The trash does not say where ${basename(lost)} was. Move it out with F6.`,
        lost,
      );
    const groups = new Map<string, typeof items>();
    for (const item of items) {
      const folder = dirname(item.origin ?? '');
      groups
        .set(folder, groups.get(folder) ?? [])
        .get(folder)
        ?.push(item);
    }
    // A folder comes back before what was trashed out of it.
    const transfers = [...groups]
      .toSorted(([a], [b]) => a.length - b.length)
      .map(([folder, group]): Transfer => {
        const sources = group.map(({ item }) => item);
        return { isMove: true, sources, folder, oldNames: oldNamesOf(group), makesFolder: true };
      });
    return {
      paths: [...paths, ...items.map(({ origin }) => origin ?? '')],
      orders: transfers.map((transfer) => ({ kind: 'transfer', transfer, verify: false })),
      async deliver(ledger, run) {
        for (const transfer of transfers) await runTransfer(transfer, false, ledger, run);
      },
    };
  },
  remove(paths, { isForGood }, _ledger, run) {
    if (!isForGood) throw refusalIn('trash', 'trash files that are');
    return run('deleteFromBins', paths);
  },
};
