import type { DiskSpace } from './listing';
import { parseMounts } from './mount-table';

export interface Drive {
  readonly path: string;
  /** Missing when the drive did not answer in time. */
  readonly space?: DiskSpace;
}

export const userFolderKinds = ['desktop', 'documents', 'downloads', 'pictures', 'music', 'videos'] as const;

export interface UserFolder {
  readonly kind: (typeof userFolderKinds)[number];
  readonly path: string;
}

const systemTypes =
  /^(autofs|binfmt_misc|bpf|cgroup2?|configfs|debugfs|devpts|devtmpfs|efivarfs|fusectl|fuse\.portal|hugetlbfs|mqueue|nsfs|proc|pstore|rpc_pipefs|securityfs|sysfs|tracefs)$/;
const systemPlaces = /^\/(proc|sys|dev|snap|etc|run(?!\/media\/|\/user\/\d+\/gvfs)|var\/(lib|snap))(\/|$)/;

/** The mount points in Linux's mount table where a user may keep files, the root first. */
export function userMounts(table: string): string[] {
  const points = parseMounts(table).flatMap(({ path, type }) =>
    systemTypes.test(type) || systemPlaces.test(path) ? [] : [path],
  );
  return [...new Set(['/', ...points])].sort();
}
