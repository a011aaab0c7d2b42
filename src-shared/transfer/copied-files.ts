// Many copies into one new folder are written down as one change, which is far cheaper to pass on and to keep.
import type { Change } from './changes';

export type CopiedFiles = Extract<Change, { kind: 'copied-files' }>;

export interface CopiedFile {
  readonly name: string;
  readonly identity: string;
  readonly stamp: string;
  readonly originalStamp: string;
}

/** No name holds it, on any system. */
const separator = '/';
const fieldsPerFile = 4;

export function copiedFiles(fromFolder: string, toFolder: string, files: readonly CopiedFile[]): CopiedFiles {
  const fields = files.flatMap((file) => [file.name, file.identity, file.stamp, file.originalStamp]);
  return { kind: 'copied-files', fromFolder, toFolder, count: files.length, fields: fields.join(separator) };
}

export function filesIn({ count, fields }: CopiedFiles): CopiedFile[] {
  const all = fields.split(separator);
  return Array.from({ length: count }, (_, index) => {
    const [name = '', identity = '', stamp = '', originalStamp = ''] = all.slice(
      index * fieldsPerFile,
      (index + 1) * fieldsPerFile,
    );
    return { name, identity, stamp, originalStamp };
  });
}

/** How many files or folders the change is about. */
export function itemCount(change: Change): number {
  return change.kind === 'copied-files' ? change.count : 1;
}
