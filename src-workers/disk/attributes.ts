// The one rule for the owner, group, mode, ACL and dates of a file that stands in for another: as the original's
// where that can be, and never open to more people than the original was.
import type { Attributes } from '@shared/transfer/changes';
import { aclForOtherGroup, modeForOtherGroup, modeWithoutAcl } from './acl';
import { isOnPlainDisk } from './disk-kind';
import { succeeds, tolerating, unsupported } from './errors';
import { type OnShortfall, dropInheritedAcl, readExtended, shortfallOf, writeExtended } from './extended';
import { fs } from './fs';
import { type Stats, inspect } from './inspect';
import { native } from './lossless';
import { privateMode, readWithoutBlocking, readWithoutFollowing, withOpen } from './open';
import type { OpenEntry } from './system/calls';
import { system } from './system/system';

const refusals = [...unsupported, 'EACCES'];
const setIdBits = 0o6000;
/** FAT keeps dates in steps of 2 s. */
const coarsestStepMicros = 2_000_000;

export function attributesOf(stats: Stats, extended?: Attributes['extended']): Attributes {
  return {
    mode: Number(stats.mode) & 0o7777,
    uid: Number(stats.uid),
    gid: Number(stats.gid),
    accessedMicros: Number(stats.atimeNs / 1000n),
    modifiedMicros: Number(stats.mtimeNs / 1000n),
    extended,
  };
}

/** With the extended ones, unless the entry cannot be opened. */
export function attributesAt(path: string, stats: Stats): Attributes {
  const read = (descriptor: number) => readExtended({ descriptor, path });
  return attributesOf(
    stats,
    tolerating([...refusals, 'EISDIR'], () => withOpen(path, readWithoutBlocking, read)),
  );
}

/** Seconds pass through a double and are then cut off, so aim mid-microsecond. Node reads a negative number as "now". */
function timeArgument(micros: number): number | Date {
  return micros < 0 ? new Date(Math.floor(micros / 1000)) : (micros + 0.5) / 1e6;
}

function timesOf({ accessedMicros, modifiedMicros }: Attributes) {
  return [timeArgument(accessedMicros), timeArgument(modifiedMicros)] as const;
}

export function hasDateOf(stats: Stats, { modifiedMicros }: Attributes): boolean {
  return Math.abs(Number(stats.mtimeNs / 1000n) - modifiedMicros) <= coarsestStepMicros;
}

/** Only root may give a file away. Even one's own needs a look: a set-group-id folder gives its group to what is made in it. */
function keepOwner(stats: Stats, { uid, gid }: Attributes, change: (uid: number, gid: number) => void) {
  const [hadUser, hadGroup] = [Number(stats.uid) === uid, Number(stats.gid) === gid];
  const mayGive = (process.geteuid?.() ?? 0) === 0;
  if (!hadUser && mayGive && succeeds(refusals, () => change(uid, gid)))
    return { hasUser: true, hasGroup: true };
  return { hasUser: hadUser, hasGroup: hadGroup || succeeds(refusals, () => change(-1, gid)) };
}

/**
 * The mode to make a copy with. It stays private until it has its group and ACL, unless those make no difference to
 * who may read it. Then the mode is usually right from the start.
 */
export function firstModeFor({ mode, extended }: Pick<Attributes, 'mode' | 'extended'>): number {
  const [group, others] = [(mode >> 3) & 7, mode & 7];
  return (group === others && !extended?.length ? mode & 0o755 : 0) | privateMode;
}

/** Gives the mode that goes with what could be written. */
function applyExtended(
  entry: OpenEntry,
  attributes: Attributes,
  hasGroup: boolean,
  onShortfall: OnShortfall,
) {
  const { mode, extended } = attributes;
  const narrowed = (bare: number) => (hasGroup ? bare : modeForOtherGroup(bare));
  if (!extended) return narrowed(mode);
  dropInheritedAcl(entry);
  const { aclName } = system();
  for (const [name, value] of extended)
    if (name !== aclName && !(value && writeExtended(entry, [name, value]))) onShortfall(shortfallOf(name));
  // Last, since it may take away the right to write the others.
  const found = extended.find(([name]) => name === aclName);
  if (!found) return narrowed(mode);
  const acl = found[1] ?? new Uint8Array();
  const kept = hasGroup ? { acl, mode } : aclForOtherGroup(acl, mode);
  if (acl.length > 0 && writeExtended(entry, [aclName, kept.acl])) return kept.mode;
  onShortfall('acl');
  return narrowed(modeWithoutAcl(mode, acl));
}

/** Everything but the dates. `stats` are the entry's as it is now. */
export function applyAccess(
  entry: OpenEntry,
  stats: Stats,
  attributes: Attributes,
  onShortfall: OnShortfall,
) {
  const { descriptor, path } = entry;
  const { hasUser, hasGroup } = keepOwner(stats, attributes, (uid, gid) =>
    fs.fchownSync(descriptor, uid, gid),
  );
  // Someone else's set-user-id program must not become ours.
  const droppedBits = hasUser && hasGroup ? 0 : stats.isDirectory() && hasGroup ? 0o4000 : setIdBits;
  const mode = applyExtended(entry, attributes, hasGroup, onShortfall) & ~droppedBits;
  if ((Number(stats.mode) & 0o7777) === mode && !attributes.extended?.length) return;
  const isSet = succeeds(refusals, () => fs.fchmodSync(descriptor, mode));
  const isPrivate = (mode & 0o004) === 0;
  if (!isPrivate || process.platform === 'win32' || (isSet && isOnPlainDisk(path, stats))) return;
  if (fs.fstatSync(descriptor).mode & 0o044 & ~mode) onShortfall('privacy');
}

/** Writing a stream on Windows, or a resource fork on macOS, counts as a change to the entry. */
const mayUndate = ({ extended }: Attributes) => process.platform !== 'linux' && Boolean(extended?.length);

/** Gives the file's identity, size and dates as they then are. */
export function applyToFile(entry: OpenEntry, attributes: Attributes, onShortfall: OnShortfall): Stats {
  const date = () => tolerating(refusals, () => fs.futimesSync(entry.descriptor, ...timesOf(attributes)));
  date();
  const stats = fs.fstatSync(entry.descriptor, { bigint: true });
  applyAccess(entry, stats, attributes, onShortfall);
  if (mayUndate(attributes)) date();
  return stats;
}

export function setDates(path: string, attributes: Attributes): void {
  tolerating(refusals, () => fs.lutimesSync(native(path), ...timesOf(attributes)));
}

export function applyToLink(path: string, attributes: Attributes): void {
  keepOwner(inspect(path), attributes, (uid, gid) => fs.lchownSync(native(path), uid, gid));
  setDates(path, attributes);
}

/** It stays open to its owner until it is full. */
export function makeFolderFor(path: string, attributes: Attributes): void {
  fs.mkdirSync(native(path), firstModeFor(attributes) | 0o700);
}

export function applyToFolder(path: string, attributes: Attributes, onShortfall: OnShortfall): void {
  setDates(path, attributes);
  withOpen(path, readWithoutFollowing | (fs.constants.O_DIRECTORY ?? 0), (descriptor) =>
    applyAccess({ descriptor, path }, fs.fstatSync(descriptor, { bigint: true }), attributes, onShortfall),
  );
  if (mayUndate(attributes)) setDates(path, attributes);
}

export function setFolderMode(path: string, mode: number): void {
  tolerating(unsupported, () => fs.chmodSync(native(path), mode));
}

/** Whether it is a folder that its owner may not write to. */
export const isLocked = (stats: Stats) => stats.isDirectory() && (stats.mode & 0o200n) === 0n;
