import type { Copy, Group } from '@shared/duplicates/groups';

/** Without a copy, it is the group's heading. */
export interface Row {
  readonly group: Group;
  readonly copy?: Copy;
}

const known = new WeakMap<readonly Group[], readonly Row[]>();

export function rowsOf(groups: readonly Group[]): readonly Row[] {
  const rows =
    known.get(groups) ??
    groups.flatMap((group) => [{ group }, ...group.copies.map((copy) => ({ group, copy }))]);
  known.set(groups, rows);
  return rows;
}
