// A file that was written anew beside itself takes its name, once the journal has the old content.
import { basename } from 'node:path';
import type { Attributes, ChangeOf } from '@shared/transfer/changes';
import { SlotChangedError } from '../disk/claim';
import { inspectAfresh, isOnPlainDisk } from '../disk/disk-kind';
import type { Draft } from '../disk/draft';
import { fs } from '../disk/fs';
import { type Stats, arrivalAt, fingerprintOf, stampOf } from '../disk/inspect';
import { discard } from '../disk/temporary';
import { keepAt, keptPathFor } from './backup';
import type { Supervisor } from './supervisor';

export interface Rewritten extends Pick<ChangeOf<'rewritten'>, 'count' | 'source' | 'isArchive'> {
  readonly path: string;
  /** As it was read. */
  readonly old: Stats;
  readonly draft: Draft;
  /** With false, the old content is given up. */
  readonly isKept?: boolean;
}

/** The coarsest step of any disk's dates. */
const dateStepMicros = 2_000_000;

/** Gives the open draft the old file's attributes, and a date by which its stamp tells it from the old content. */
export function finishAnew(
  draft: Draft,
  output: number,
  { path, old, attributes }: { path: string; old: Stats; attributes: Attributes },
  flushes: boolean,
  supervisor: Supervisor,
): void {
  const nowMicros = Date.now() * 1000;
  const isAlike =
    BigInt(fs.fstatSync(output).size) === old.size &&
    Math.abs(nowMicros - attributes.modifiedMicros) < dateStepMicros;
  const modifiedMicros =
    isAlike && !isOnPlainDisk(path, old) ? attributes.modifiedMicros + dateStepMicros : nowMicros;
  draft.finish(
    { ...attributes, modifiedMicros },
    flushes,
    (shortfall) => shortfall !== 'dates' && supervisor.note(shortfall, path),
  );
}

/** Throws what `changed` gives if the file is no longer as it was read. */
export function replaceRewritten(
  { path, old, draft, isKept = true, ...facts }: Rewritten,
  changed: () => Error,
  supervisor: Supervisor,
): void {
  const isAsRead = (now: Stats | undefined): now is Stats =>
    now !== undefined && now.ino === old.ino && stampOf(now) === stampOf(old);
  const before = inspectAfresh(path);
  if (!isAsRead(before) || (old.nlink === 1n && fingerprintOf(before) !== fingerprintOf(old)))
    throw changed();
  const kept = isKept ? keptPathFor(basename(path), supervisor) : undefined;
  const arrival = arrivalAt(path, draft.inspect());
  const change =
    kept === undefined
      ? ({ kind: 'replaced', ...arrival } as const)
      : ({ kind: 'rewritten', ...arrival, ...facts, kept, oldStamp: stampOf(old) } as const);
  supervisor.change(change, () => {
    try {
      if (kept !== undefined) keepAt(path, before, kept, supervisor);
      const replaces = inspectAfresh(path);
      if (!isAsRead(replaces)) throw changed();
      draft.place({ path, replaces });
    } catch (error) {
      if (kept !== undefined && isAsRead(inspectAfresh(path))) discard(kept);
      throw error instanceof SlotChangedError ? changed() : error;
    }
  });
}
