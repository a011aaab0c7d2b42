export interface Application {
  /** A desktop entry's id on Linux, or the application's path elsewhere. */
  readonly id: string;
  readonly name: string;
}

export interface Applications {
  /** Those that the system knows for all of the files, its default first. */
  readonly fitting: readonly Application[];
  readonly others: readonly Application[];
}
