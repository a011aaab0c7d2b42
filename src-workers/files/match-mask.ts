import { runInNewContext } from 'node:vm';
import { flag } from '@shared/files/listing';
import { UserError } from '@shared/failure';
import { parseMask } from '@shared/masks/mask';

const expressionLimitMs = 3000;

/** For each name in the text of a NameList, 1 if the mask selects it. */
export function matchMask({
  mask,
  names,
  flags,
}: {
  mask: string;
  names: string;
  flags: Uint8Array;
}): Uint8Array {
  const parsed = parseMask(mask, 'mark');
  const all = names.split('\0');
  const match = () =>
    flags.map((kind, entry) => {
      const name = all[entry + 1] ?? '';
      return Number(kind & flag.folder ? parsed.matchesFolder(name) : parsed.matchesFile(name));
    });
  if (!mask.startsWith('<')) return match();
  try {
    // A regular expression can run for ever, and only a script's timeout interrupts one.
    return runInNewContext('match()', { match }, { timeout: expressionLimitMs }) as Uint8Array;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new UserError('bad-input', 'That expression takes too long. Try a simpler one.');
  }
}
