// The tasks of a transfer thread that make an archive. It is written beside its place and renamed when whole.
import { basename, dirname, relative, sep } from 'node:path';
import { type PackFormat, canEncrypt } from '@shared/archives/file-names';
import { UserError } from '@shared/failure';
import { CancelledError } from '@shared/jobs/control';
import { plural } from '@shared/text/format';
import { applyAccess, attributesAt } from '../disk/attributes';
import { untilClaimed } from '../disk/claim';
import { Draft } from '../disk/draft';
import { fs } from '../disk/fs';
import {
  type Stats,
  ancestorsOf,
  arrivalAt,
  childOf,
  follow,
  freeSibling,
  identityOf,
  inspect,
  stampOf,
  topMost,
} from '../disk/inspect';
import { discardLeftovers } from '../disk/leftovers';
import { requireValidName } from '../disk/names';
import { privateMode } from '../disk/open';
import { type Berth, backupOutlook, isFinal, land } from '../transfer/backup';
import { findSlot } from '../transfer/conflicts';
import { makeFolders } from '../transfer/naming';
import { checkTargetFolder, inspectSources, refuseWholeDisk, sourcesOf } from '../transfer/plan';
import type { Item } from '../transfer/steps';
import type { Supervisor } from '../transfer/supervisor';
import { locate } from '../archives/locate';
import { TarGzWriter } from '../archives/write-tar-gz';
import { ZipFileWriter } from '../archives/write-zip';
import type { Change } from '@shared/transfer/changes';
import { Filling } from './filling';
import { type Found, addTo, survey } from './sources';
import type { Pair } from './zip-arrivals';

export interface Packing {
  /** Whole paths. Their names in the archive begin below the folder that holds them all. */
  readonly sources: readonly string[];
  readonly target: string;
  readonly format: PackFormat;
  readonly isEncrypted?: boolean;
  /** If a zip has the name, they are added to it without a question. */
  readonly adds?: boolean;
}

/** What is to be done instead, where the user would rather add to the zip that has the name. */
export interface Adding {
  readonly items: readonly Pair[];
  readonly password?: string;
}

const failedAction = 'write the archive, so it was not made';

/** Throws a UserError if it cannot begin. Writes nothing. */
export function planPack({ sources, target, format, isEncrypted }: Packing) {
  if (isEncrypted && !canEncrypt(format))
    throw new UserError('bad-input', `A ${format} cannot have a password. A zip or 7z can.`);
  requireValidName(basename(target));
  refuseWholeDisk(sources);
  return {
    chosen: sourcesOf(sources, inspectSources(sources, 'pack')),
    isMissing: !checkTargetFolder(dirname(target)),
  };
}

/** The archive that is being replaced is left out. */
function surveyAll(sources: readonly string[], replaced: Stats | undefined, supervisor: Supervisor): Found[] {
  function isReplaced(path: string, stats: Stats): boolean {
    if (!replaced || stats.ino === 0n || identityOf(stats) !== identityOf(replaced)) return false;
    if (stats.nlink > 1n) supervisor.report(path, 'It is a name of the archive that is being replaced.');
    return true;
  }
  const found = survey(sources, isReplaced, supervisor);
  for (const { sizeBytes, kind } of found) supervisor.progress.addTotal(sizeBytes, kind === 'folder' ? 0 : 1);
  return found;
}

/** Gives the stamps of those that were packed, by path. Undefined if the archive cannot be written on. */
async function fill(
  found: readonly (Found & { inner: string })[],
  { format, password }: Packing & { password?: string },
  archive: { output: number; path: string },
  supervisor: Supervisor,
) {
  if (format === '7z')
    return (await import('./pack-7z')).fill7z(
      found,
      { ...archive, action: failedAction },
      password,
      supervisor,
    );
  const { output } = archive;
  const lock =
    password === undefined ? undefined : ({ cipher: 'aes', password: Buffer.from(password) } as const);
  const writer = format === 'zip' ? new ZipFileWriter(output, lock) : new TarGzWriter(output);
  const filling = new Filling(archive.path, failedAction, supervisor);
  const stamps = new Map<string, string>();
  for (const one of found) {
    if (filling.isOver) break;
    const stats = filling.add(one, (advance) => addTo(writer, one.path, one.inner, advance));
    if (stats) stamps.set(one.path, stampOf(stats));
  }
  if (!filling.isLost && stamps.size > 0) filling.require(0, () => fs.ftruncateSync(output, writer.finish()));
  return filling.isLost ? undefined : stamps;
}

/** Agreeing to replace an archive was no agreement to replace it with part of one. */
function slotForIncomplete(slot: Berth, leftCount: number, supervisor: Supervisor): Berth | undefined {
  const { path } = slot;
  const message = `The new archive lacks ${plural(leftCount, 'item')} that could not be packed, and the older one may have ${leftCount === 1 ? 'it' : 'them'}.`;
  const choice = supervisor.ask({ kind: 'incomplete', path, message });
  if (choice === 'cancel') throw new CancelledError();
  if (choice === 'overwrite') return slot;
  if (choice === 'keep-both') return { path: freeSibling(path, false) };
  return void supervisor.report(path, `It was left as it was. ${message}`);
}

function slotFor(
  { target }: Packing,
  supervisor: Supervisor,
  written?: Stats,
  agreed?: Partial<Item>,
): Berth | undefined {
  const incoming = written ?? {
    isFile: () => true,
    isDirectory: () => false,
    isSymbolicLink: () => false,
    size: -1n,
    mtimeMs: BigInt(Date.now()),
    dev: 0n,
    ino: 0n,
  };
  return findSlot(
    { source: target, target, ...agreed },
    incoming,
    { target: dirname(target), holdsOwnFiles: false },
    supervisor,
  );
}

/** Like `slotFor`, with the further choice of adding where a zip has the name. */
function firstSlotFor(packing: Packing, supervisor: Supervisor): Berth | 'add' | undefined {
  const { target: path, format, adds } = packing;
  const old = follow(path);
  const isZip = format === 'zip' && old !== undefined && locate(path)?.isZip;
  if (adds && old && !isZip)
    throw new UserError('bad-input', 'It is not a zip in one file, so nothing can be added to it.');
  if (adds && old) return 'add';
  if (!old || !isZip || supervisor.standing.conflict || supervisor.claimOn(path, old))
    return slotFor(packing, supervisor);
  const overwritesStamp = stampOf(inspect(path));
  const choice = supervisor.ask({
    ...backupOutlook(path, supervisor),
    kind: 'conflict',
    incoming: { path, kind: 'file', sizeBytes: -1, modifiedMs: Date.now() },
    existing: { path, kind: 'file', sizeBytes: Number(old.size), modifiedMs: Number(old.mtimeMs) },
    canAdd: true,
  });
  if (choice === 'cancel') throw new CancelledError();
  if (choice === 'add') return choice;
  if (choice === 'skip') return void supervisor.report(path, `Skipped: ${path} already exists.`);
  return slotFor(
    packing,
    supervisor,
    undefined,
    choice === 'keep-both' ? { keepsBoth: true } : { overwritesStamp },
  );
}

function placeArchive(
  draft: Draft,
  slot: Berth,
  stamps: ReadonlyMap<string, string>,
  supervisor: Supervisor,
): void {
  const arrival = arrivalAt(slot.path, draft.inspect());
  // It is a copy of each of them, so undo removes it only while every one is as it was.
  const changes: Change[] = isFinal(slot)
    ? [{ kind: 'replaced', ...arrival }]
    : Array.from(stamps, ([from, originalStamp]) => ({ kind: 'copied', from, originalStamp, ...arrival }));
  land(slot, changes, supervisor, (free) => draft.place(free));
  for (const change of changes) supervisor.record(change);
}

async function write(
  packing: Packing & { password?: string },
  innerOf: (path: string) => string,
  asked: Berth,
  supervisor: Supervisor,
): Promise<void> {
  const reportedBefore = supervisor.reportCount;
  const found = surveyAll(packing.sources, asked.replaces, supervisor).map((one) => ({
    ...one,
    inner: innerOf(one.path),
  }));
  supervisor.progress.markTotalFinal();

  const draft = Draft.beside(asked.path);
  const old = asked.replaces?.isFile() ? attributesAt(asked.path, asked.replaces) : undefined;
  const output = supervisor.attempt('create it', asked.path, () => draft.open(old ? privateMode : 0o666));
  if (!output) return;
  try {
    const stamps = await fill(found, packing, { output: output.descriptor, path: asked.path }, supervisor);
    if (!stamps) return;
    if (stamps.size === 0)
      return supervisor.report(asked.path, 'It was not made, since nothing could be packed.');
    const leftCount = supervisor.reportCount - reportedBefore;
    const isWhole = supervisor.attempt('finish it', asked.path, () => {
      if (old) applyAccess(output, inspect(draft.path), old, supervisor.notingFor(asked.path));
      // People delete what they have packed.
      fs.fsyncSync(output.descriptor);
      return true;
    });
    if (!isWhole) return;
    let agreed: Berth | undefined = asked;
    supervisor.attempt('finish it', asked.path, () => {
      draft.close(true);
      untilClaimed(() => {
        const free = agreed ?? slotFor(packing, supervisor, inspect(draft.path));
        agreed = undefined;
        const slot = free?.replaces && leftCount > 0 ? slotForIncomplete(free, leftCount, supervisor) : free;
        if (slot) placeArchive(draft, slot, stamps, supervisor);
      });
    });
  } finally {
    draft.abandon();
  }
}

export async function pack(
  { password: given, ...packing }: Packing & { password?: string },
  supervisor: Supervisor,
): Promise<Adding | undefined> {
  const { target, isEncrypted } = packing;
  const password = given ?? (isEncrypted ? supervisor.askPassword(target, false) : undefined);
  if (isEncrypted && !password)
    return void supervisor.report(target, 'It was not made, for want of its password.');
  makeFolders(dirname(target), supervisor);
  supervisor.writeIn(dirname(target));
  discardLeftovers(dirname(target));
  const asked = supervisor.attempt('create it', target, () => firstSlotFor(packing, supervisor));
  if (!asked) return undefined;
  const sources = topMost(packing.sources);
  const [first = target] = sources;
  const base = [...ancestorsOf(first)].find((folder) =>
    sources.every((source) => source.startsWith(childOf(folder, ''))),
  );
  if (base === undefined)
    throw new UserError('bad-input', 'Items from different drives cannot go into one archive.');
  const innerOf = (path: string) => relative(base, path).replaceAll(sep, '/');
  if (asked === 'add')
    return { items: sources.map((source) => ({ source, target: innerOf(source) })), password };
  await write({ ...packing, sources, password }, innerOf, asked, supervisor);
  return undefined;
}
