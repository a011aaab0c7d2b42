// One file on its way to another place: copied through a draft, and for a move removed once its copy is certain.
import { UserError } from '@shared/failure';
import { applyToLink, attributesOf, firstModeFor } from '../disk/attributes';
import { type Slot, SlotChangedError, removeIf } from '../disk/claim';
import { type Advance, clone, copyContent, haveSameContent, verifyContent } from '../disk/content';
import { inspectAfresh, isOnPlainDisk, isSettled, keepsChangeTime, refreshes } from '../disk/disk-kind';
import { Draft } from '../disk/draft';
import { succeeds, unsupported } from '../disk/errors';
import { type OnShortfall, readExtended } from '../disk/extended';
import { fs } from '../disk/fs';
import { type Stats, fingerprintOf, identityOf, inspect, stampOf } from '../disk/inspect';
import { native, readLink } from '../disk/lossless';
import { occupantOf } from '../disk/name-lock';
import { readWithoutFollowing, withOpen } from '../disk/open';
import type { Supervisor } from './supervisor';

export interface CopyOptions {
  readonly isMove: boolean;
  readonly verify: boolean;
}

export interface Copy {
  /** As it was before it was read. */
  readonly original: Stats;
  readonly copy: Stats;
  /** For a move: whether any change to the original since then would show in its fingerprint. */
  readonly showsChanges?: boolean;
}

export function writeFile(
  source: string,
  draft: Draft,
  { isMove, verify }: CopyOptions,
  flushes: boolean,
  advance: Advance,
  onShortfall: OnShortfall,
): Copy {
  return withOpen(source, readWithoutFollowing, (input) => {
    const seen = fs.fstatSync(input, { bigint: true });
    const original = refreshes(source, seen) ? fs.fstatSync(input, { bigint: true }) : seen;
    if (!original.isFile()) throw new UserError('bad-input', 'It is no longer an ordinary file.');
    if (original.size === 0n && !isOnPlainDisk(source, original) && occupantOf(source)?.size !== 0n)
      throw new SlotChangedError(source);
    const showsChanges = isMove && isSettled(original) && keepsChangeTime(source, original);
    const attributes = attributesOf(original, readExtended({ descriptor: input, path: source }));
    // A clone starts out with the original's mode, but without the ACL that goes with that.
    const isCloned = attributes.extended?.length === 0 && clone(source, original, draft.path);
    const advanceHalf: Advance = (bytes) => advance(Math.floor(bytes / 2));
    const output = draft.open(firstModeFor(attributes), isCloned).descriptor;
    if (!isCloned) copyContent(input, original, output, verify ? advanceHalf : advance);
    if (verify) {
      fs.fsyncSync(output);
      verifyContent(input, draft.path, advanceHalf);
    }
    return { original, copy: draft.finish(attributes, flushes, onShortfall), showsChanges };
  });
}

function writeLink(source: string, original: Stats, draft: Draft): Copy {
  fs.symlinkSync(native(readLink(source)), native(draft.path));
  applyToLink(draft.path, attributesOf(original));
  return { original, copy: inspect(draft.path) };
}

/** False where the disk has no hard links, or no more of them for this file. */
export function linkInto(existing: string, draft: Draft): boolean {
  const refusals = [...unsupported, 'EMLINK', 'EXDEV', 'EACCES'];
  return succeeds(refusals, () => fs.linkSync(native(existing), native(draft.path)));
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
  if (!linkInto(first.path, draft)) return void supervisor.note('hard-links', source);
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
  slot: Slot,
  options: CopyOptions,
  advance: Advance,
  supervisor: Supervisor,
): Copy {
  const draft = Draft.beside(slot.path);
  const isFinal = options.isMove || slot.replaces !== undefined;
  const shared = isLinked && stats?.isFile() && stats.ino !== 0n ? stats : undefined;
  try {
    const linked = shared && writeHardLink(source, shared, draft, supervisor);
    const result = stats?.isSymbolicLink()
      ? writeLink(source, stats, draft)
      : (linked ?? writeFile(source, draft, options, isFinal, advance, supervisor.notingFor(source)));
    const { original, copy } = result;
    if (isFinal && stampOf(inspect(source)) !== stampOf(original))
      throw new UserError('busy', 'It changed while it was being copied, so the copy was discarded.');
    draft.place(slot);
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
