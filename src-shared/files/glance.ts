/** What a row in a list of finds says of an item. Empty where the disk would not tell. */
export interface Glance {
  /** Absent for a folder. */
  readonly sizeBytes?: number;
  readonly modifiedMs?: number;
  readonly isGone?: boolean;
}
