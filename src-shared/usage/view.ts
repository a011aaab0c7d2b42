// What fills a folder, as the window shows it. Sizes are the room taken on the disk, which is what du counts.

/** 'other-name' is a hard link whose content is counted under another of its names. */
export type UsageKind = 'file' | 'folder' | 'other-name' | 'other-disk' | 'unreadable';

export interface UsageRow {
  readonly name: string;
  readonly kind: UsageKind;
  readonly bytes: number;
  /** For a folder: how many files lie in and below it. */
  readonly fileCount?: number;
  /** For a folder: those of its items that are large enough to be seen in the map. */
  readonly inside?: readonly UsageRow[];
}

export interface UsageView {
  readonly path: string;
  readonly bytes: number;
  readonly fileCount: number;
  /** Largest first. */
  readonly rows: readonly UsageRow[];
  /** The items beyond `maxUsageRows`. */
  readonly rest: { readonly count: number; readonly bytes: number };
  /** In the whole scan. */
  readonly problemCount: number;
}

export const maxUsageRows = 10_000;
