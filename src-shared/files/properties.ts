export interface Properties {
  readonly path: string;
  readonly kind: 'file' | 'folder' | 'special' | 'broken-link';
  /** Set for a link. The other fields then describe what it leads to. */
  readonly linkTarget?: string;
  readonly sizeBytes: number;
  readonly mode: number;
  readonly owner: string;
  readonly group: string;
  readonly modifiedMs: number;
  readonly accessedMs: number;
  /** NaN where the disk does not record it. */
  readonly createdMs: number;
}

/** What Enter does with a path. A launcher is a program that the system starts, such as a .desktop file. */
export type OpeningKind = 'folder' | 'document' | 'program' | 'launcher';

/** 0o4755 → "rwsr-xr-x" */
export function formatPermissions(mode: number): string {
  const triple = (shift: number, specialBit: number, special: string) => {
    const bits = mode >> shift;
    const execute = mode & specialBit ? (bits & 1 ? special : special.toUpperCase()) : bits & 1 ? 'x' : '-';
    return `${bits & 4 ? 'r' : '-'}${bits & 2 ? 'w' : '-'}${execute}`;
  };
  return triple(6, 0o4000, 's') + triple(3, 0o2000, 's') + triple(0, 0o1000, 't');
}
