// Unpacks from one archive on a transfer thread. A child process reads the archive; all writing is done here.
import { UserError } from '@shared/failure';
import { CancelledError } from '@shared/jobs/control';
import { cancelledReason } from '@shared/jobs/job';
import type { ArchiveChild } from '../archives/archive-child';
import type { Chunks } from '../archives/entry';
import { innerJoin, innerName } from '../archives/entry-names';
import type { Extraction, Heading, Piece } from '../archives/extraction';
import type { ArchiveSettings } from '../archives/placed';
import { wholePath } from '../archives/whole-path';
import { asBuffer } from '../text/codec';
import type { Earlier } from '../transfer/earlier';
import type { Supervisor } from '../transfer/supervisor';
import { type Arriving, Landing } from './landing';
import type { UnpackProgress } from './unpack-progress';

export interface Order extends Pick<Extraction, 'file' | 'chosen' | 'isWhole'> {
  /** A new name for the only chosen item, or the folder to make for a whole archive. */
  readonly name?: string;
  /** In the place of its name: where each chosen path goes, in their order. */
  readonly targets?: readonly Pick<Arriving, 'relative' | 'overwritesStamp'>[];
}

export interface Workshop {
  readonly folder: string;
  readonly verify: boolean;
  readonly flushes?: boolean;
  readonly earlier: Earlier;
  readonly supervisor: Supervisor;
  readonly child: ArchiveChild;
  /** Aborts when the job is cancelled. */
  readonly signal: AbortSignal;
  /** Gains the passwords that the user gives. */
  readonly settings: Record<string, ArchiveSettings>;
}

/** Trouble with the archive itself, of which there is no more to be read. */
class LostArchive extends Error {
  constructor(readonly error: unknown) {
    super();
  }
}

export class Unpacker {
  private readonly landing: Landing;
  /** Where each file went, for hard links. */
  private readonly placed = new Map<string, string>();
  /** Hard links to files that were not unpacked, by the path of that file. */
  private readonly orphans = new Map<string, Arriving[]>();
  private readonly declinedPasswords = new Set<string>();
  private readonly targets: Map<string | undefined, NonNullable<Order['targets']>[number]>;
  private lastFailure?: string;

  constructor(
    private readonly order: Order,
    private readonly shop: Workshop,
    private readonly progress: UnpackProgress,
  ) {
    this.landing = new Landing(order.file, shop.folder, shop, shop.earlier, shop.supervisor);
    this.targets = new Map(order.targets?.map((target, index) => [order.chosen[index], target]));
  }

  async unpack(): Promise<void> {
    const { control } = this.shop.supervisor;
    try {
      await this.take(this.order, (heading, content) => this.place(heading, content));
      if (this.orphans.size > 0 && !control.isCancelled) {
        const originals = { file: this.order.file, chosen: [...this.orphans.keys()] };
        await this.take(originals, (heading, content) => this.adopt(heading, content));
      }
      for (const { source } of [...this.orphans.values()].flat())
        this.shop.supervisor.report(source, 'It is a hard link to a file that could not be unpacked.');
      if (!control.isCancelled) this.progress.finish();
    } finally {
      this.landing.finish(control.isCancelled);
    }
  }

  private relativePath(inner: string, choice: string): string {
    const { isWhole, name } = this.order;
    if (isWhole) return innerJoin(name ?? '', choice === '' ? inner : inner.slice(choice.length + 1));
    return (this.targets.get(choice)?.relative ?? name ?? innerName(choice)) + inner.slice(choice.length);
  }

  private sourceOf({ inner, archive, path }: Heading): string {
    return inner === undefined ? `${archive}/${path}` : wholePath(this.order.file, inner);
  }

  private async place(heading: Heading, content: Chunks): Promise<void> {
    const { inner, kind, note, sameAs, choice } = heading;
    const { supervisor } = this.shop;
    const source = this.sourceOf(heading);
    if (inner === undefined && this.order.isWhole && kind !== 'folder') this.progress.endFile(false);
    if (inner === undefined) return supervisor.report(source, `Skipped. ${note}`);
    const { overwritesStamp } = this.targets.get(inner) ?? {};
    const entry = { ...heading, source, relative: this.relativePath(inner, choice), overwritesStamp };
    if (kind === 'folder') return this.landing.placeFolder(entry);
    const original = sameAs && this.placed.get(sameAs);
    if (sameAs && !original)
      return void this.orphans.set(sameAs, [...(this.orphans.get(sameAs) ?? []), entry]);
    let path: string | undefined;
    if (original) path = await this.landing.placeHardLink(entry, original);
    else if (kind === 'hard-link')
      supervisor.report(source, 'It is a hard link to a file outside the archive.');
    else if (kind === 'special')
      supervisor.report(source, 'It is a pipe or device, which has no content to copy.');
    else path = await this.landing.placeFile(entry, content);
    if (path !== undefined) this.placed.set(inner, path);
    if (path !== undefined && note) supervisor.report(source, note);
    this.progress.endFile(path !== undefined);
  }

  /** Gives a file's content to the hard links that wait for it. */
  private async adopt({ inner = '', kind, sizeBytes }: Heading, content: Chunks): Promise<void> {
    const links = kind === 'file' ? (this.orphans.get(inner) ?? []) : [];
    let original: string | undefined;
    for (const link of links) {
      // The content has not been touched by a link that was skipped.
      const path = await (original
        ? this.landing.placeHardLink(link, original)
        : this.landing.placeFile({ ...link, kind, sizeBytes }, content));
      original ??= path;
      this.progress.endFile(path !== undefined);
    }
    if (links.length > 0) this.orphans.delete(inner);
  }

  /** Whether to try `path` again. If not, it has been reported. */
  private triesAgain(error: unknown, path: string): boolean {
    const { supervisor, settings } = this.shop;
    if (supervisor.control.isCancelled) throw new CancelledError();
    if (!(error instanceof UserError) || error.code === 'exists')
      return supervisor.asksToRetry('unpack it', path, error);
    const archive = error.path ?? path;
    if (error.code === 'needs-password' && !this.declinedPasswords.has(archive)) {
      const password = supervisor.askPassword(archive, Boolean(settings[archive]?.password));
      if (password !== undefined) {
        settings[archive] = { ...settings[archive], password };
        return true;
      }
      this.declinedPasswords.add(archive);
    }
    supervisor.report(path, error.message);
    this.lastFailure = error.message;
    return false;
  }

  /** Archives are read from their start, so trying an entry again means reading up to it again. */
  private async take(
    wanted: Order,
    receive: (heading: Heading, content: Chunks) => Promise<void>,
  ): Promise<void> {
    const { supervisor, child, signal, settings } = this.shop;
    let skipped = 0;
    let current = wanted.file;
    for (let isAgain = true; isAgain;) {
      isAgain = false;
      const pieces = child.run('extract', { ...wanted, settings, skipped }, signal, (bytes) => {
        this.progress.read(bytes);
        supervisor.control.checkpoint();
      });
      try {
        for (
          let piece = await next(pieces);
          piece && !isAgain;
          piece = isAgain ? undefined : await next(pieces)
        ) {
          if (piece.kind === 'totals') this.progress.setTotals(piece.bytes, piece.files);
          if (piece.kind === 'data') this.progress.passed(piece.bytes.length);
          if (piece.kind !== 'heading') continue;
          current = this.sourceOf(piece.heading);
          supervisor.control.checkpoint();
          isAgain = await this.takeEntry(piece.heading, pieces, receive);
          if (!isAgain) skipped++;
          current = wanted.file;
        }
      } catch (caught) {
        const error = caught instanceof LostArchive ? caught.error : caught;
        if (supervisor.control.isCancelled) return supervisor.report(current, cancelledReason);
        if (!(error instanceof UserError)) throw error;
        // A tar that breaks off in an entry says so twice.
        if (error.message !== this.lastFailure || error.code === 'needs-password')
          isAgain = this.triesAgain(error, error.path ?? wanted.file);
      } finally {
        await pieces.return(undefined);
      }
    }
  }

  /** Gives whether to try it again. What `receive` leaves of the content is passed over by the caller. */
  private async takeEntry(
    heading: Heading,
    pieces: AsyncIterator<Piece>,
    receive: (heading: Heading, content: Chunks) => Promise<void>,
  ): Promise<boolean> {
    const { progress } = this;
    const { control } = this.shop.supervisor;
    let passedBytes = 0;
    async function nextChunk(): Promise<Buffer | undefined> {
      control.checkpoint();
      const piece = await next(pieces);
      if (piece?.kind === 'end' && piece.failure) throw UserError.from(piece.failure);
      if (piece?.kind !== 'data') return undefined;
      passedBytes += piece.bytes.length;
      progress.passed(piece.bytes.length);
      return asBuffer(piece.bytes);
    }
    async function* contentFrom(first: Buffer | undefined): Chunks {
      for (let chunk = first; chunk; chunk = await nextChunk()) yield chunk;
    }
    try {
      // An entry that cannot be read at all, for want of a password, should not raise a conflict first.
      await receive(heading, contentFrom(await nextChunk()));
      return false;
    } catch (error) {
      if (error instanceof LostArchive) throw error;
      const isAgain = this.triesAgain(error, this.sourceOf(heading));
      if (isAgain) progress.passed(-passedBytes);
      else if (heading.kind !== 'folder') progress.endFile(false);
      return isAgain;
    }
  }
}

async function next(pieces: AsyncIterator<Piece>): Promise<Piece | undefined> {
  try {
    const { done, value } = await pieces.next();
    return done ? undefined : value;
  } catch (error) {
    throw new LostArchive(error);
  }
}
