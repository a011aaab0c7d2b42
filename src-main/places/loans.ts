// Temporary copies of files that have no address of their own, for the viewer and for other programs.
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { maxQuickViewedBytes, maxViewedBytes, viewedStepBytes } from '@shared/archives/limits';
import { UserError, couldNot } from '@shared/failure';
import { diskError } from '@workers/disk/errors';
import { fs } from '@workers/disk/fs';
import { hasEnded } from '@workers/disk/temporary';
import { askHelper } from '../helpers/pool';
import { providerOf } from './providers';
import type { Loaned } from '@shared/ipc/channels/places';
import type { RequestTo } from '@shared/ipc/contract';

interface Loan {
  readonly aborter: AbortController;
  /** Only the user can look into it. */
  readonly folder: string;
  readonly settled: Promise<unknown>;
}

type Wanted = Omit<RequestTo<'places:borrow'>, 'ticket'>;

const folderName = /^twindeck-view-(\d+)-/;
const remove = (folder: string) => fs.promises.rm(folder, { recursive: true, force: true });

function limitsOf({ isQuick, neededOffset }: Wanted) {
  if (neededOffset === undefined)
    return { limitBytes: isQuick ? maxQuickViewedBytes : maxViewedBytes, mayCut: false };
  return { limitBytes: Math.ceil(neededOffset / viewedStepBytes + 0.5) * viewedStepBytes, mayCut: true };
}

async function copyOut(wanted: Wanted, target: string, signal: AbortSignal): Promise<Loaned> {
  const { path } = wanted;
  const provider = await providerOf(await askHelper('resolveItem', path, signal));
  if (!provider.fetch) throw couldNot('not-found', 'open', path, 'what held it is gone');
  return { path: target, isCut: await provider.fetch(path, { target, ...limitsOf(wanted) }, signal) };
}

export class Loans {
  private readonly loans = new Map<string, Loan>();

  constructor(private readonly onError: (error: unknown) => void) {
    process.on('exit', () => {
      for (const { folder } of this.loans.values()) fs.rmSync(folder, { recursive: true, force: true });
    });
    this.removeLeftovers().catch(onError);
  }

  borrow(ticket: string, wanted: Wanted): Promise<Loaned> {
    this.giveBack(ticket);
    const aborter = new AbortController();
    const folder = makeFolder();
    const copy = copyOut(wanted, join(folder, basename(wanted.path)), aborter.signal);
    const loan: Loan = {
      aborter,
      folder,
      settled: copy.catch(() => this.loans.get(ticket) === loan && this.giveBack(ticket)),
    };
    this.loans.set(ticket, loan);
    return copy;
  }

  giveBack(ticket: string): void {
    const loan = this.loans.get(ticket);
    this.loans.delete(ticket);
    loan?.aborter.abort(new UserError('cancelled', 'The request was given up.'));
    loan?.settled.then(() => remove(loan.folder)).catch(this.onError);
  }

  /** Those of a Twindeck that was killed. */
  private async removeLeftovers(): Promise<void> {
    for (const name of await fs.promises.readdir(tmpdir())) {
      const processId = folderName.exec(name)?.[1];
      const path = join(tmpdir(), name);
      if (!processId || !hasEnded(Number(processId))) continue;
      const stats = fs.lstatSync(path, { throwIfNoEntry: false });
      if (stats?.isDirectory() && stats.uid === (process.getuid?.() ?? stats.uid)) await remove(path);
    }
  }
}

function makeFolder(): string {
  try {
    return fs.mkdtempSync(join(tmpdir(), `twindeck-view-${process.pid}-`));
  } catch (error) {
    throw diskError(error, 'write to', tmpdir());
  }
}
