import { maxArchiveEntries, maxExpandedBytes } from '@shared/archives/limits';
import { UserError } from '@shared/failure';
import { formatBytes, formatCount } from '@shared/text/format';
import type { Chunks } from './entry';

/** What is left of the limits of one archive. Everything nested in it draws on the same. */
export class Allowance {
  /** Once set, nothing more of this archive can be read. */
  refusal?: UserError;

  private readonly limitBytes: number;
  private spentBytes = 0;
  private entryCount = 0;

  constructor(archiveBytes: number) {
    this.limitBytes = maxExpandedBytes(archiveBytes);
  }

  /** Refuses at once an archive that says it holds too much. */
  expect(bytes: number): void {
    if (this.spentBytes + bytes > this.limitBytes)
      this.refuse(`it expands to more than ${formatBytes(this.limitBytes)}, the limit for one of its size`);
  }

  spend(bytes: number): void {
    this.expect(bytes);
    this.spentBytes += bytes;
  }

  countEntry(): void {
    if (++this.entryCount > maxArchiveEntries)
      this.refuse(`it has more than ${formatCount(maxArchiveEntries)} entries`);
  }

  async *metered(chunks: Chunks): Chunks {
    for await (const chunk of chunks) {
      this.spend(chunk.length);
      yield chunk;
    }
  }

  private refuse(reason: string): never {
    throw (this.refusal = new UserError('too-large', `The archive is refused: ${reason}.`));
  }
}
