import { createHash } from 'node:crypto';
import { UserError } from '@shared/failure';
import { fs } from '../disk/fs';
import { readWithoutBlocking, withOpen } from '../disk/open';
import type { Supervisor } from '../transfer/supervisor';

const chunk = Buffer.allocUnsafeSlow(1024 * 1024);

/** In hexadecimal. A link is followed. The bytes count as progress only if all of them could be read. */
export function digestOf(path: string, algorithm: string, { control, progress }: Supervisor): string {
  let readBytes = 0;
  try {
    return withOpen(path, readWithoutBlocking, (file) => {
      const before = fs.fstatSync(file);
      if (!before.isFile()) throw new UserError('bad-input', 'It is not an ordinary file.');
      const hash = createHash(algorithm);
      for (let count; (count = fs.readSync(file, chunk)) > 0; control.checkpoint()) {
        hash.update(chunk.subarray(0, count));
        readBytes += count;
        progress.addDone(count);
      }
      const after = fs.fstatSync(file);
      if (after.mtimeMs !== before.mtimeMs || after.size !== before.size)
        throw new UserError('busy', 'It changed while it was being read.');
      return hash.digest('hex');
    });
  } catch (error) {
    progress.addDone(-readBytes);
    throw error;
  }
}
