// Temporary copies of files in archives, for the viewer and for other programs.
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { maxQuickViewedBytes, maxViewedBytes } from '@shared/archives/limits';
import { UserError } from '@shared/ipc/failure';
import { diskError } from '@workers/disk/errors';
import { fs } from '@workers/disk/fs';
import { hasEnded } from '@workers/disk/temporary';
import { askHelper } from '../helpers/pool';
import { Reader, settings } from './opened';

interface Loan {
  readonly aborter: AbortController;
  /** Only the user can look into it. */
  readonly folder: string;
  readonly settled: Promise<unknown>;
}

const folderName = /^twindeck-view-(\d+)-/;
const remove = (folder: string) => fs.promises.rm(folder, { recursive: true, force: true });

export class Loans {
  private readonly loans = new Map<string, Loan>();
  private readonly reader = new Reader();

  constructor(private readonly onError: (error: unknown) => void) {
    process.on('exit', () => {
      for (const { folder } of this.loans.values()) fs.rmSync(folder, { recursive: true, force: true });
    });
    this.removeLeftovers().catch(onError);
  }

  borrow(ticket: string, path: string, isQuick: boolean): Promise<string> {
    this.giveBack(ticket);
    const aborter = new AbortController();
    const folder = makeFolder();
    const copy = this.copy(path, join(folder, basename(path)), isQuick, aborter.signal);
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

  private async copy(path: string, target: string, isQuick: boolean, signal: AbortSignal): Promise<string> {
    const location = await askHelper('locate', path, signal);
    if (!location?.inner) throw new UserError('not-found', `${path} is not in an archive.`, path);
    const limitBytes = isQuick ? maxQuickViewedBytes : maxViewedBytes;
    await this.reader.run('borrow', { ...location, settings, target, limitBytes }, path, signal);
    return target;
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
