import { UserError } from '@shared/failure';
import { type Command, parseArguments } from '../command';

export const command: Command = {
  summary: 'Take back the last operation',
  help: `Usage: twindeck undo [--last | --list | --skip]

Takes back the last copy, move, sync, rename, replace or other operation, of the
command line or the window, also one that was interrupted. It asks nothing. If a
file has changed since, nothing is touched, and the reason is printed.

  --last  The same, for use beside a folder named undo, which would be opened
  --list  Print the operations, the last first
  --skip  Leave the last operation as it is, so that the next undo reaches the
          one before

What copy, move and sync overwrite comes back only if they were given --backup.

Exit status: 0 all taken back, 1 nothing to undo or something stays, 2 refused.`,

  async run(args) {
    const flag = { type: 'boolean' } as const;
    const { values, positionals } = parseArguments(args, { last: flag, list: flag, skip: flag });
    if (positionals.length > 0 || Object.keys(values).length > 1)
      throw new UserError('bad-input', 'undo takes one of --last, --list and --skip, or nothing.');
    const { listOperations, skipLast, undoLast } = await import('../undo-run');
    return values.list ? listOperations() : values.skip ? skipLast() : undoLast();
  },
};
