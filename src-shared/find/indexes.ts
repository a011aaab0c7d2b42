export interface IndexInfo {
  /** Its real path. */
  readonly folder: string;
  /** Absent for an index that is being built for the first time, or has to be rebuilt. */
  readonly state?: {
    readonly updatedAtMs: number;
    readonly fileCount: number;
    /** Of the index itself. */
    readonly sizeBytes: number;
  };
}
