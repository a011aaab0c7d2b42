import type { Encoding } from '../text/encodings';

/** How a file was when it was searched. The change time also tells an edit whose date was put back. */
export interface FileVersion {
  readonly stamp: string;
  readonly changedNs?: string;
}

/** A file in which a search has found the text. */
export interface Target {
  readonly path: string;
  readonly version: FileVersion;
  /** As the search read it. */
  readonly encoding: Encoding;
  /** The numbers of the only lines to change, or of those to spare. */
  readonly only?: readonly number[];
  readonly except?: readonly number[];
}

/** What a replace would do with the results in the window. */
export interface ReplaceOutlook {
  readonly fileCount: number;
  /** Those that are listed. */
  readonly lineCount: number;
  readonly hasUnlisted: boolean;
  readonly leftCount: number;
}
