// Go to file, as the window sees it.

export const maxNames = 3_000_000;
export const maxRows = 200;
export const maxTabRows = 10_000;
export const maxTypedLength = 300;
export const maxRecent = 50;

export interface Place {
  readonly path: string;
  readonly isFolder: boolean;
}

export interface Match extends Place {
  /** It matches only if a typo is forgiven. */
  readonly isLoose: boolean;
}

export interface Matches {
  /** Best first. */
  readonly rows: readonly Match[];
  readonly hasMore: boolean;
}

export interface Coverage {
  readonly nameCount: number;
  readonly isWalking: boolean;
  /** The walk stopped at the limit on names. */
  readonly isCut: boolean;
  readonly skippedCount: number;
  /** Why the names could not be read or remembered. */
  readonly trouble?: string;
}
