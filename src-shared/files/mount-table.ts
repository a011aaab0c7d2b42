export interface Mount {
  readonly path: string;
  readonly type: string;
}

export const mountTablePath = '/proc/self/mounts';

/** Reads Linux's mount table, in which a space and the like are written in octal. */
export function parseMounts(table: string): Mount[] {
  return table.split('\n').flatMap((line) => {
    const [, escaped, type = ''] = line.split(' ');
    const path = escaped?.replace(/\\([0-7]{3})/g, (_, octal: string) =>
      String.fromCharCode(parseInt(octal, 8)),
    );
    return path === undefined ? [] : [{ path, type }];
  });
}
