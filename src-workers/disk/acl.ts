// Who may use a file whose ACL or group cannot be kept. Nobody may gain, so some lose.
// Linux stores an ACL as a version word and then entries of eight bytes: tag, permissions, and user or group.

const version = 2;
const tags = { user: 2, owningGroup: 4, group: 8, mask: 0x10, others: 0x20 };

function entriesOf(acl: Uint8Array): { at: number; tag: number; rights: number }[] | undefined {
  const view = new DataView(acl.buffer, acl.byteOffset, acl.length);
  if (acl.length % 8 !== 4 || view.getUint32(0, true) !== version) return undefined;
  return Array.from({ length: (acl.length - 4) / 8 }, (_, index) => {
    const at = 4 + 8 * index;
    return { at, tag: view.getUint16(at, true), rights: view.getUint16(at + 2, true) };
  });
}

function commonRights(entries: readonly { tag: number; rights: number }[], ...wanted: number[]): number {
  return entries.reduce((common, { tag, rights }) => (wanted.includes(tag) ? common & rights : common), 7);
}

/**
 * With an ACL, the group's bits of a mode are only a ceiling for its entries. Without it, everyone whom it named
 * falls to the group or to the others.
 */
export function modeWithoutAcl(mode: number, acl: Uint8Array): number {
  const entries = entriesOf(acl);
  if (!entries) return mode & ~0o077;
  const hasNames = entries.some(({ tag }) => tag === tags.user || tag === tags.group);
  const group = commonRights(entries, tags.owningGroup, tags.user, tags.mask);
  const others = hasNames ? commonRights(entries, tags.user, tags.group, tags.mask) : 7;
  return mode & (0o7700 | (group << 3) | others);
}

/** In another group, the old one's members become others, and some of the others become members. */
export function modeForOtherGroup(mode: number): number {
  const common = (mode >> 3) & mode & 7;
  return (mode & ~0o077) | (common << 3) | common;
}

/** The same for a file that keeps its ACL, and so its named users and groups. */
export function aclForOtherGroup(acl: Uint8Array, mode: number): { acl: Uint8Array; mode: number } {
  const entries = entriesOf(acl);
  if (!entries) return { acl, mode: modeForOtherGroup(mode) };
  const others = commonRights(entries, tags.owningGroup, tags.mask, tags.others);
  const narrowed = Uint8Array.from(acl);
  for (const { at, tag } of entries) {
    if (tag === tags.owningGroup) narrowed[at + 2] = others & commonRights(entries, tags.group);
    if (tag === tags.others) narrowed[at + 2] = others;
  }
  return { acl: narrowed, mode: (mode & ~7) | others };
}
