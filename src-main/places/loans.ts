// Temporary copies of files that have no address of their own, for the viewer, the editor and other programs.
import { basename, join } from 'node:path';
import { maxQuickViewedBytes, maxViewedBytes, viewedStepBytes } from '@shared/archives/limits';
import { UserError, couldNot } from '@shared/failure';
import type { Loaned } from '@shared/ipc/channels/places';
import type { RequestTo } from '@shared/ipc/contract';
import { fs } from '@workers/disk/fs';
import { native } from '@workers/disk/lossless';
import { privateMode } from '@workers/disk/open';
import { askHelper } from '../helpers/pool';
import type { Ledger } from '../operations/ledger';
import type { RunTask } from '../operations/threads';
import { makePrivateFolder, removeLeftoverFolders, removePrivateFolder } from './private-folders';
import type { Provider } from './provider';
import { providerOf } from './providers';

/** The file that a copy can be put back to. */
interface Original {
  readonly provider: Provider;
  readonly path: string;
  readonly copy: string;
  /** As it was when the copy last matched it. */
  stamp?: string;
}

interface Loan {
  readonly aborter: AbortController;
  readonly folder: string;
  settled?: Promise<unknown>;
  original?: Original;
}

type Wanted = Omit<RequestTo<'places:borrow'>, 'ticket'>;

function limitsOf({ isQuick, neededOffset }: Wanted) {
  if (neededOffset === undefined)
    return { limitBytes: isQuick ? maxQuickViewedBytes : maxViewedBytes, mayCut: false };
  return { limitBytes: Math.ceil(neededOffset / viewedStepBytes + 0.5) * viewedStepBytes, mayCut: true };
}

/** Undefined for a file that its place cannot take back. */
export async function stampForStoring(provider: Provider, path: string, signal: AbortSignal) {
  return provider.store && provider.stampOf?.(path, signal);
}

async function copyOut(wanted: Wanted, loan: Loan): Promise<Loaned> {
  const { path, mayChange } = wanted;
  const { signal } = loan.aborter;
  const copy = join(loan.folder, basename(path));
  const provider = await providerOf(await askHelper('resolveItem', path, signal));
  if (!provider.fetch) throw couldNot('not-found', 'open', path, 'what held it is gone');
  // Taken first, so that a change during the fetch shows later as a change.
  const stamp = mayChange ? await stampForStoring(provider, path, signal) : undefined;
  const isCut = await provider.fetch(path, { target: copy, ...limitsOf(wanted) }, signal);
  const canPutBack = stamp !== undefined && !isCut;
  if (canPutBack) {
    await fs.promises.chmod(native(copy), (await provider.isReadOnly?.(path, signal)) ? 0o400 : privateMode);
    loan.original = { provider, path, copy, stamp };
  }
  return { path: copy, isCut, canPutBack };
}

export class Loans {
  private readonly loans = new Map<string, Loan>();

  constructor(private readonly onError: (error: unknown) => void) {
    removeLeftoverFolders().catch(onError);
  }

  borrow(ticket: string, wanted: Wanted): Promise<Loaned> {
    this.giveBack(ticket);
    const loan: Loan = { aborter: new AbortController(), folder: makePrivateFolder() };
    const copy = copyOut(wanted, loan);
    loan.settled = copy.catch(() => this.loans.get(ticket) === loan && this.giveBack(ticket));
    this.loans.set(ticket, loan);
    return copy;
  }

  giveBack(ticket: string): void {
    const loan = this.loans.get(ticket);
    this.loans.delete(ticket);
    loan?.aborter.abort(new UserError('cancelled', 'The request was given up.'));
    loan?.settled?.then(() => removePrivateFolder(loan.folder)).catch(this.onError);
  }

  /** The original's path, and the work of giving it the copy's content. That gives false if the original has changed. */
  returning(ticket: string, overwrites: boolean) {
    const { original, aborter } = this.loans.get(ticket) ?? {};
    if (!original || !aborter) throw new UserError('not-found', 'The temporary copy is gone.');
    const { provider, path, copy } = original;
    const work = async (run: RunTask, ledger: Ledger): Promise<boolean> => {
      const stamp = overwrites ? undefined : original.stamp;
      if (!(await provider.store?.({ path, copy, stamp }, ledger, run))) return false;
      original.stamp = await provider.stampOf?.(path, aborter.signal);
      return true;
    };
    return { path, work };
  }
}
