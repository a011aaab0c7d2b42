// Fills a draft with the content and attributes of a file or a link.
import { UserError } from '@shared/failure';
import type { Attributes } from '@shared/transfer/changes';
import { applyToLink, attributesOf, firstModeFor } from '../disk/attributes';
import { SlotChangedError } from '../disk/claim';
import { type Advance, clone, copyContent, verifyContent } from '../disk/content';
import { isOnPlainDisk, isSettled, keepsChangeTime, refreshes } from '../disk/disk-kind';
import type { Draft } from '../disk/draft';
import { ifPossible, succeeds, systemCode, unsupported } from '../disk/errors';
import { type OnShortfall, readExtended } from '../disk/extended';
import { fs } from '../disk/fs';
import { type Stats, inspect } from '../disk/inspect';
import { native, readLink } from '../disk/lossless';
import { occupantOf } from '../disk/name-lock';
import { readWithoutFollowing, withOpen } from '../disk/open';
import { system } from '../disk/system/system';

export interface CopyOptions {
  readonly isMove: boolean;
  readonly verify: boolean;
  /** For a file that comes back from a disk that did not keep its own. */
  readonly attributes?: Attributes;
}

export interface Copy {
  /** As it was before it was read. */
  readonly original: Stats;
  readonly copy: Stats;
  readonly attributes?: Attributes;
  /** For a move: whether any change to the original since then would show in its fingerprint. */
  readonly showsChanges?: boolean;
}

export function writeFile(
  source: string,
  draft: Draft,
  { isMove, verify, attributes: given }: CopyOptions,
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
    const attributes = given ?? attributesOf(original, readExtended({ descriptor: input, path: source }));
    // A clone starts out with the original's mode, but without the ACL that goes with that.
    const isCloned = attributes.extended?.length === 0 && clone(source, original, draft.path);
    const advanceHalf: Advance = (bytes) => advance(Math.floor(bytes / 2));
    const output = draft.open(firstModeFor(attributes), isCloned).descriptor;
    if (!isCloned) copyContent(input, original, output, verify ? advanceHalf : advance);
    if (verify) {
      fs.fsyncSync(output);
      verifyContent(input, draft.path, advanceHalf);
    }
    return { original, copy: draft.finish(attributes, flushes, onShortfall), attributes, showsChanges };
  });
}

export function writeLink(source: string, original: Stats, draft: Draft): Copy {
  // Node would guess the kind from a target that may not have been copied yet. A junction also needs no privilege.
  const kind = process.platform === 'win32' ? ifPossible(() => system().linkKind(source)) : undefined;
  try {
    fs.symlinkSync(native(readLink(source)), native(draft.path), kind);
  } catch (error) {
    if (process.platform !== 'win32' || systemCode(error) !== 'EPERM' || kind === 'junction') throw error;
    throw new UserError(
      'denied',
      'It is a symbolic link, which Windows lets you make only in Developer Mode.',
    );
  }
  applyToLink(draft.path, attributesOf(original));
  return { original, copy: inspect(draft.path) };
}

/** False where the disk has no hard links, or no more of them for this file. */
export function linkTo(existing: string, path: string): boolean {
  const refusals = [...unsupported, 'EMLINK', 'EXDEV', 'EACCES'];
  return succeeds(refusals, () => fs.linkSync(native(existing), native(path)));
}
