// The child's side of testing an archive: decodes each entry, and keeps nothing.
import { type Failure, failureOf } from '@shared/failure';
import { type Extraction, select } from './extraction';
import { blaming } from './placed';
import { wholePath } from './whole-path';

export interface Checked {
  /** Its whole path through the archive. */
  readonly path: string;
  readonly failure?: Failure;
}

/** One for each file. What is wrong with the archive as a whole is thrown. */
export async function* check(
  extraction: Extraction,
  onRead: (bytes: number) => void,
): AsyncGenerator<Checked> {
  let toSkip = extraction.skipped ?? 0;
  for await (const { entry, inner, archive } of select(extraction, onRead)) {
    if ((entry.kind !== 'file' && entry.kind !== 'link') || toSkip-- > 0) continue;
    const path = inner === undefined ? `${archive}/${entry.path}` : wholePath(extraction.file, inner);
    try {
      const chunks = entry.content()[Symbol.asyncIterator]();
      while (!(await chunks.next()).done);
      yield { path };
    } catch (error) {
      yield { path, failure: failureOf(blaming(error, archive)) };
    }
  }
}
