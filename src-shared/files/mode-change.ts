/** The permission bits to set and to clear. Any other bit stays as each file has it. */
export interface ModeChange {
  readonly set: number;
  readonly clear: number;
}

export const noModeChange: ModeChange = { set: 0, clear: 0 };

export const changedMode = (mode: number, { set, clear }: ModeChange): number => (mode & ~clear) | set;
