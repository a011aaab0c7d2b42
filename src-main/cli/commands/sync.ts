import { UserError } from '@shared/failure';
import { type Command, parseArguments } from '../command';
import { losslessArguments, wholePath } from '../path-arguments';

export const command: Command = {
  summary: 'Bring one folder up to date with another',
  help: `Usage: twindeck sync [OPTIONS] FROM TO

Copies into the folder TO what is missing there or is newer in the folder FROM, empty
folders included. FROM is never changed. TO is made if only its last part is missing.
Files are compared by size and date, and by content where the dates are within 2 s.

  --mirror   Make TO equal FROM: also overwrite newer files, and move what FROM
             lacks to the trash
  --backup   Move what is overwritten to the trash, so that twindeck undo can
             bring it back
  --dry-run  Print what would be done, and change nothing

Exit status: 0 all done, 1 something was left undone, 2 could not start.`,

  async run(args) {
    const { values, positionals } = parseArguments(losslessArguments(args), {
      mirror: { type: 'boolean', default: false },
      backup: { type: 'boolean', default: false },
      'dry-run': { type: 'boolean', default: false },
    });
    if (positionals.includes('')) throw new UserError('bad-input', 'A path cannot be empty.');
    const [from, to] = positionals.map(wholePath);
    if (from === undefined || to === undefined || positionals.length > 2)
      throw new UserError('bad-input', 'Name two folders, FROM and TO. See twindeck sync --help.');
    const { syncFolders } = await import('../sync-run');
    return syncFolders(from, to, {
      mirrors: values.mirror,
      isDryRun: values['dry-run'],
      backsUp: values.backup,
    });
  },
};
