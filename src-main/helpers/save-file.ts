import { LimitedChild } from '@workers/child-process';
import type { SaveStep } from '@workers/operations/save.child';
import { whileDiskAnswers } from './patience';

const limits = { timeMs: 600_000, memoryMb: 512 };

/** `writeWholeFile` in a process of its own, for a file on a user's disk. Throws a UserError. */
export function saveFile(
  path: string,
  content: string | Uint8Array | Iterable<string | Uint8Array>,
): Promise<void> {
  const pieces = typeof content === 'string' || content instanceof Uint8Array ? [content] : content;
  return whileDiskAnswers(path, 'writing', async (signal) => {
    const child = new LimitedChild<SaveStep, void>('save', limits);
    try {
      await child.ask({ path }, path, signal);
      for (const piece of pieces) await child.ask({ piece }, path, signal);
      await child.ask({}, path, signal);
    } finally {
      child.stop();
    }
  });
}
