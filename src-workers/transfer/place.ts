// One file on its way to another place: copied through a draft, and for a move removed once its copy is certain.
import { UserError } from '@shared/failure';
import type { Attributes, Change } from '@shared/transfer/changes';
import { type Slot, removeIf } from '../disk/claim';
import { type Advance, haveSameContent } from '../disk/content';
import { inspectAfresh, isOnPlainDisk } from '../disk/disk-kind';
import { Draft } from '../disk/draft';
import { type Stats, arrivalAt, fingerprintOf, identityOf, inspect, stampOf } from '../disk/inspect';
import { readLink } from '../disk/lossless';
import { type Berth, isFinal, land } from './backup';
import type { Supervisor } from './supervisor';
import { type Copy, type CopyOptions, linkTo, writeFile, writeLink } from './write';

export function copiedTo(berth: Berth, source: string, { original, copy }: Copy): Change {
  const arrival = arrivalAt(berth.path, copy);
  return isFinal(berth)
    ? { kind: 'replaced', source, ...arrival }
    : { kind: 'copied', from: source, originalStamp: stampOf(original), ...arrival };
}

export function movedTo(berth: Berth, from: string, stats: Stats, original?: Attributes): Change {
  const arrival = { from, ...arrivalAt(berth.path, stats) };
  return isFinal(berth) ? { kind: 'replaced', ...arrival } : { kind: 'moved', ...arrival, original };
}

/** Gives the job's earlier copy of the same file another name, if there is one and it still matches. */
function writeHardLink(
  source: string,
  original: Stats,
  draft: Draft,
  supervisor: Supervisor,
): Copy | undefined {
  const first = supervisor.firstCopyOf(identityOf(original));
  const there = first && inspectAfresh(first.path);
  if (!first || !there || stampOf(there) !== first.stamp || stampOf(original) !== first.originalStamp)
    return undefined;
  const isCertain = fingerprintOf(original) === first.originalFingerprint && isOnPlainDisk(source, original);
  if (!isCertain && !haveSameContent(source, first.path, () => supervisor.control.checkpoint()))
    return undefined;
  if (!linkTo(first.path, draft.path)) return void supervisor.note('hard-links', source);
  const copy = inspect(draft.path);
  if (stampOf(copy) !== first.stamp)
    throw new UserError('busy', `${first.path} changed while it was being linked.`);
  return { original, copy };
}

export interface Original {
  readonly source: string;
  /** Unset for what is known to be an ordinary file with one name. */
  readonly stats?: Stats;
  /** It had other names when the job began, which may be among those to copy. */
  readonly isLinked?: boolean;
}

/** Copies a file or a link. On any failure the slot is as it was. */
export function copyInto(
  { source, stats, isLinked }: Original,
  slot: Berth,
  options: CopyOptions,
  advance: Advance,
  supervisor: Supervisor,
): Copy {
  const draft = Draft.beside(slot.path);
  const flushes = options.isMove || slot.replaces !== undefined;
  const shared = isLinked && stats?.isFile() && stats.ino !== 0n ? stats : undefined;
  try {
    const linked = shared && writeHardLink(source, shared, draft, supervisor);
    const result = stats?.isSymbolicLink()
      ? writeLink(source, stats, draft)
      : (linked ?? writeFile(source, draft, options, flushes, advance, supervisor.notingFor(source)));
    const { original, copy } = result;
    if (flushes && stampOf(inspect(source)) !== stampOf(original))
      throw new UserError('busy', 'It changed while it was being copied, so the copy was discarded.');
    land(slot, copiedTo(slot, source, result), supervisor, (free) => draft.place(free));
    if (shared && !linked)
      supervisor.noteFirstCopy({
        identity: identityOf(original),
        path: slot.path,
        stamp: stampOf(copy),
        originalStamp: stampOf(original),
        originalFingerprint: fingerprintOf(original),
      });
    return result;
  } finally {
    draft.abandon();
  }
}

/**
 * The last step of a move across disks. A pause or a question may have let hours pass, so both files are looked at
 * again, and compared byte for byte wherever their dates cannot tell.
 */
export function removeOriginal(
  source: string,
  slot: Slot,
  { original, copy, showsChanges }: Copy,
  advance: Advance,
) {
  const kept = (why: string) => new UserError('busy', `It was kept, because ${why}.`);
  const changed = () => kept('it has changed since it was copied');
  const holdsSame = (path: string) =>
    original.isFile() ? haveSameContent(path, slot.path, advance) : readLink(path) === readLink(slot.path);

  const there = inspectAfresh(slot.path);
  if (there?.size !== copy.size || there.isFile() !== copy.isFile())
    throw kept(`its copy ${slot.path} has changed`);
  const now = inspectAfresh(source) ?? inspect(source);
  if (stampOf(now) !== stampOf(original)) throw changed();
  const isUntouched = showsChanges && fingerprintOf(now) === fingerprintOf(original);
  const isCopyUntouched = stampOf(there) === stampOf(copy);
  if (!(isUntouched && isCopyUntouched) && !holdsSame(source))
    throw isCopyUntouched ? changed() : kept(`its copy ${slot.path} has changed`);
  const isRemoved = removeIf(
    source,
    (aside, stats) =>
      // Had the two paths led to one file after all, the copy would now be gone from its place.
      inspectAfresh(slot.path) !== undefined &&
      ((stats.ino === now.ino && stampOf(stats) === stampOf(now)) ||
        (stats.size === now.size && holdsSame(aside))),
  );
  if (!isRemoved) throw changed();
}
