// What Windows and macOS note about an entry beside its name: that it is hidden, or that its content is only in the
// cloud, so that reading it would download it. Linux has neither, and pays nothing here.
import { couldNot } from '@shared/failure';
import { ifPossible } from './errors';
import { realPath } from './lossless';
import { entryFlag } from './system/calls';
import { system } from './system/system';

export const cloudOnlyReason = 'it is only in the cloud, and was not downloaded';

const hasFlags = () => process.platform === 'win32' || process.platform === 'darwin';

/** The flags of a folder's entries. The system is asked once, and only when the first is wanted. */
export class FolderFlags {
  private flagged?: ReadonlyMap<string, number>;
  private readonly hasFlags = hasFlags();

  constructor(private readonly folder: string) {}

  /** By the system's attribute alone. */
  isMarkedHidden(name: string): boolean {
    return this.has(name, entryFlag.hidden);
  }

  /** A leading dot hides a name on every system. */
  isHidden(name: string): boolean {
    return name.startsWith('.') || this.isMarkedHidden(name);
  }

  isCloudOnly(name: string): boolean {
    return this.has(name, entryFlag.cloudOnly);
  }

  private has(name: string, flag: number): boolean {
    if (!this.hasFlags) return false;
    this.flagged ??= ifPossible(() => system().flagsIn(this.folder)) ?? new Map();
    return ((this.flagged.get(name) ?? 0) & flag) !== 0;
  }
}

/** For the entry itself, which costs one call. */
export function isPlaceholder(path: string): boolean {
  return hasFlags() && ((ifPossible(() => system().flagsOf(path)) ?? 0) & entryFlag.cloudOnly) !== 0;
}

/** Links are followed. */
export function isCloudOnly(path: string): boolean {
  return hasFlags() && (isPlaceholder(path) || isPlaceholder(ifPossible(() => realPath(path)) ?? path));
}

/** For a read that nobody has asked for, such as a thumbnail's. Throws a UserError. */
export function refuseIfCloudOnly(path: string): void {
  if (isCloudOnly(path)) throw couldNot('other', 'show', path, cloudOnlyReason);
}
