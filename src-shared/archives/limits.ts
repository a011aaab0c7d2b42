/** Archives inside archives. A compressed tar counts once. */
export const maxNesting = 8;
/** Of one archive, with all that is nested in it. */
export const maxArchiveEntries = 2_000_000;

const baseExpandedBytes = 5e9;
/** Twice what zip and gzip can reach, so only nesting or a bomb gets there. */
const maxExpansion = 2000;

/** How much an archive of this size may expand to, with all that is nested in it. */
export function maxExpandedBytes(archiveBytes: number): number {
  return Math.max(baseExpandedBytes, maxExpansion * archiveBytes);
}

/** Viewing or opening a file in an archive takes a temporary copy. */
export const maxViewedBytes = 2e9;
export const maxQuickViewedBytes = 50e6;
/** To view a hit, the file is copied in multiples of this, as far as is needed. */
export const viewedStepBytes = 256_000_000;

/** A zip's whole directory is held in memory while it is changed. */
export const maxChangedZipEntries = 500_000;
export const maxChangedZipDirectoryBytes = 128e6;

export const maxPasswordLength = 1000;

/** A process that reads archives ends by itself after this long without a task. */
export const idleLimitMs = 10 * 60_000;
