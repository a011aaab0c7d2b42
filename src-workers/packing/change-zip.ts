// Changes a zip by writing a new one beside it, which takes the name once it is whole and the journal has the old.
import { dirname } from 'node:path';
import { CancelledError } from '@shared/jobs/control';
import { formatBytes } from '@shared/text/format';
import type { ZipLock } from '../archives/zip-ciphers';
import { attributesAt, firstModeFor } from '../disk/attributes';
import { Draft } from '../disk/draft';
import { ifPossible } from '../disk/errors';
import { follow, identityOf, inspect, stampOf } from '../disk/inspect';
import { discardLeftovers } from '../disk/leftovers';
import { flush } from '../disk/open';
import { largestCopiedBytes } from '../transfer/backup';
import { finishAnew, replaceRewritten } from '../transfer/rewritten';
import type { Supervisor } from '../transfer/supervisor';
import { type OpenZip, type ZipOpening, changedMeanwhile, withOpenZip } from './open-zip';
import { type PackedFile, putAway } from './put-away';
import { writeTree } from './write-tree';
import { Arrivals } from './zip-arrivals';
import { type ZipEdits, applyEdits } from './zip-edits';

export interface ZipChange extends ZipOpening {
  readonly edits: ZipEdits;
  /** The zip must still have this stamp. */
  readonly stamp?: string;
  /** New entries are encrypted even if no old one is. */
  readonly password?: string;
}

/** 'left' has been reported. 'in-the-way' is for the caller to ask about: a taken name, or an entry that has changed. */
export type ZipOutcome = 'done' | 'left' | 'in-the-way';

/** Why the journal will not keep these files. On its own disk that costs only a second name. */
function whyNotKept(files: readonly { path: string; sizeBytes: number }[], { keeping }: Supervisor) {
  if (keeping.keptFolder === undefined) return 'The journal cannot be written.';
  const device = follow(dirname(keeping.keptFolder))?.dev;
  const far = files.filter(({ path }) => ifPossible(() => inspect(path))?.dev !== device);
  return far.reduce((sum, { sizeBytes }) => sum + sizeBytes, 0) > largestCopiedBytes
    ? `Twindeck keeps no more than ${formatBytes(largestCopiedBytes)} from this disk for an undo.`
    : undefined;
}

/** Deleting from a zip passes for a step that can be undone, so the user must hear first if it is not. */
function agreesToLose(path: string, message: string, supervisor: Supervisor): boolean {
  const choice = supervisor.ask({ kind: 'no-backup', path, message });
  if (choice === 'cancel') throw new CancelledError();
  if (choice !== 'overwrite') supervisor.report(path, `It was left as it was. ${message}`);
  return choice === 'overwrite';
}

/** Gives what it has packed, or undefined if the zip is as it was. */
async function replace(
  zip: OpenZip,
  { lock, isKept, verify }: { lock?: ZipLock; isKept: boolean; verify?: boolean },
  supervisor: Supervisor,
) {
  const { path, stats, tree } = zip;
  const attributes = attributesAt(path, stats);
  supervisor.writeIn(dirname(path));
  discardLeftovers(dirname(path));
  const draft = Draft.beside(path);
  try {
    const output = supervisor.attempt('change it', tree.file, () => draft.open(firstModeFor(attributes)));
    const packed = output && writeTree(zip, output.descriptor, lock, supervisor);
    if (!output || !packed) return undefined;
    const inners = packed.flatMap(({ inner, kind }) => (kind === 'folder' ? [] : inner));
    const flaw = verify && inners.length > 0 ? await zip.flawIn(draft.path, inners) : undefined;
    if (flaw !== undefined)
      return void supervisor.report(
        tree.file,
        `It was left as it was, because the new one did not read back. ${flaw}`,
      );
    // Windows does not let an open file be replaced.
    zip.close();
    const isPlaced = supervisor.attempt('change it', tree.file, () => {
      if (draft.isOpen)
        finishAnew(draft, output.descriptor, { path, old: stats, attributes }, true, supervisor);
      const rewriting = { path, old: stats, draft, count: 1, isArchive: true, isKept };
      replaceRewritten(rewriting, () => changedMeanwhile(tree.file), supervisor);
      return true;
    });
    return isPlaced ? packed : undefined;
  } finally {
    draft.abandon();
  }
}

function removeSources(
  zip: OpenZip,
  packed: PackedFile[],
  arrivals: Arrivals,
  isKept: boolean,
  supervisor: Supervisor,
) {
  const files = packed.filter(({ kind }) => kind !== 'folder');
  const folders = [
    ...packed.flatMap(({ kind, path, inner }) =>
      kind === 'folder' ? [{ source: path, target: inner }] : [],
    ),
    ...arrivals.merged,
  ].map(({ source, target }) => ({ from: source, to: zip.tree.pathOf(target) }));
  // The new zip must have its name on the disk before the only other copy goes.
  if (!supervisor.attempt('flush it', zip.path, () => (flush(dirname(zip.path)), true))) return;
  const keepsSources = isKept && whyNotKept(files, supervisor) === undefined;
  if (!keepsSources) supervisor.note('not-kept', zip.tree.file);
  putAway(files, folders, keepsSources, supervisor);
}

async function change(
  zip: OpenZip,
  { file, edits, stamp, password, settings }: ZipChange,
  supervisor: Supervisor,
): Promise<ZipOutcome> {
  const { tree, path, stats } = zip;
  const { progress } = supervisor;
  if (stamp !== undefined && stamp !== stampOf(stats))
    return (supervisor.report(file, changedMeanwhile(file).message), 'left');
  const why = whyNotKept([{ path, sizeBytes: Number(stats.size) }], supervisor);
  const arrivals = new Arrivals(tree, { keepsOld: why === undefined, whyNotKept: why }, supervisor);
  if (!applyEdits(edits, tree, arrivals, identityOf(stats), supervisor)) return 'in-the-way';
  const isLoss = edits.removals !== undefined && edits.emptied === undefined;
  if (why !== undefined && isLoss && !agreesToLose(file, why, supervisor)) return 'left';

  let packed: PackedFile[] | undefined = [];
  if (tree.isChanged) {
    const needsLock =
      zip.isEncrypted && [...tree.items()].some(([, item]) => item.incoming && !item.children);
    if (password !== undefined) settings[file] = { ...settings[file], password };
    const own =
      password === undefined ? undefined : ({ cipher: 'aes', password: Buffer.from(password) } as const);
    const lock = needsLock ? await zip.lock() : own;
    if (needsLock && !lock) return 'left';
    const before = progress.read();
    packed = await replace(zip, { lock, isKept: why === undefined, verify: edits.verify }, supervisor);
    if (!packed) {
      const { bytesDone, filesDone } = progress.read();
      progress.addDone(before.bytesDone - bytesDone, before.filesDone - filesDone);
      return 'left';
    }
    if (why !== undefined) supervisor.note('not-kept', file);
  }
  progress.addTotal(0, arrivals.shiftedCount);
  progress.addDone(0, arrivals.shiftedCount);
  if (edits.transfer?.isMove && !edits.transfer.isWithin)
    removeSources(zip, packed, arrivals, why === undefined, supervisor);
  return 'done';
}

/** Throws a UserError, having written nothing, if it cannot begin. */
export async function changeZip(asked: ZipChange, supervisor: Supervisor) {
  const outcome = await withOpenZip(asked, supervisor, (zip) => change(zip, asked, supervisor));
  return { outcome, settings: asked.settings };
}
