// Extended attributes, which hold tags, comments, where a download came from, and ACLs.
import type { Shortfall } from '@shared/transfer/shortfalls';
import { succeeds, tolerating, unsupported } from './errors';
import type { Extended, OpenEntry } from './system/calls';
import { unreadName } from './system/portable';
import { system } from './system/system';

/** Hears what the target could not be given. */
export type OnShortfall = (shortfall: Shortfall) => void;

const defaultAclName = 'system.posix_acl_default';
/** They describe the place of a file or its bytes on one disk, and the system gives a new file its own. */
const localNames = /^(security\.(selinux|ima|evm)|btrfs\.|bcachefs\.|com\.apple\.(decmpfs|provenance)$)/;
/** Besides not having any, a disk may have too little room for one, or not know its kind. */
const refusals = [...unsupported, 'EACCES', 'E2BIG', 'ERANGE', 'ENOSPC', 'EDQUOT', 'ENODATA', 'ENOATTR'];

const namesOn = (entry: OpenEntry) => tolerating(refusals, () => system().listExtended(entry)) ?? [];

/** One that is listed but cannot be read has no value. */
export function readExtended(entry: OpenEntry): [name: string, value: Uint8Array | undefined][] {
  return namesOn(entry)
    .filter((name) => !localNames.test(name))
    .map((name) => [name, tolerating(refusals, () => system().readExtended(entry, name))]);
}

/** Whether the entry now has it. Some disks say yes and keep nothing. */
export function writeExtended(entry: OpenEntry, [name, value]: Extended): boolean {
  return (
    succeeds(refusals, () => system().writeExtended(entry, name, value)) &&
    succeeds(refusals, () => system().readExtended(entry, name))
  );
}

export function shortfallOf(name: string): Shortfall {
  if (name === unreadName) return 'unread';
  return name === system().aclName || /^system\..*acl/.test(name) ? 'acl' : 'extended';
}

/** A new entry takes an ACL from a folder that has a default one, and so lets in people whom its original did not. */
export function dropInheritedAcl(entry: OpenEntry): void {
  if (process.platform === 'win32') return;
  for (const name of namesOn(entry))
    if (name === system().aclName || name === defaultAclName)
      tolerating(refusals, () => system().removeExtended(entry, name));
}
