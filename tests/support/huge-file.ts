import { truncateSync, writeFileSync } from 'node:fs';

/** A text file of a terabyte that takes no disk space: `start`, then one endless line. No test outlasts its search. */
export function writeEndlessFile(path: string, start: string) {
  writeFileSync(path, start + 'filler\n'.repeat(20_000));
  truncateSync(path, 1e12);
}
