import { UserError } from '@shared/failure';
import { newPairSettings } from '@shared/sync/pairs';
import { passwordFileOption, readPasswordFile } from '../archive-password';
import { type Command, parseArguments } from '../command';
import { endsAsFolder, losslessArguments, wholePath } from '../path-arguments';

export const command: Command = {
  summary: 'Bring one folder up to date with another',
  help: `Usage: twindeck sync [OPTIONS] FROM TO
       twindeck sync [OPTIONS] --job NAME

Copies into the folder TO what is missing there or is newer in the folder FROM, empty
folders included. FROM is never changed. TO is made if only its last part is missing.
Files are compared by size and date, and by content where the dates are within 2 s.
Either may lie in an archive, as in a.zip/, or on a server, as in sftp://user@host/folder.
A server keeps whole seconds, so there two dates in one second count as the same.

  --mirror       Make TO equal FROM: also overwrite newer files, and move what FROM
                 lacks to the trash
  --mask MASK    Only what fits MASK, as in '*.txt *.md | build/'. The rest is neither
                 copied nor trashed
  --gitignore    Likewise leave out what the .gitignore files of either side exclude
  --ignore-hour  Dates one hour apart count as the same, as on FAT disks after a
                 change of daylight saving time
  --job NAME     Run a job that was saved in the window, with its folders, direction
                 and settings
  --backup       Move what is overwritten to the trash, so that twindeck undo can
                 bring it back. On Windows and macOS, --mirror removes nothing without it
  --no-trash     Let --mirror delete for good on a server, which has no trash
  --password-file FILE
                 The password of an archive is the first line of FILE
  --dry-run      Print what would be done, and change nothing

Exit status: 0 all done, 1 something was left undone, 2 could not start.`,

  async run(args) {
    const { values, positionals } = parseArguments(losslessArguments(args), {
      mirror: { type: 'boolean', default: false },
      mask: { type: 'string' },
      gitignore: { type: 'boolean' },
      'ignore-hour': { type: 'boolean' },
      job: { type: 'string' },
      backup: { type: 'boolean', default: false },
      'no-trash': { type: 'boolean', default: false },
      ...passwordFileOption,
      'dry-run': { type: 'boolean', default: false },
    });
    if (positionals.includes('')) throw new UserError('bad-input', 'A path cannot be empty.');
    const [left = '', right = ''] = positionals.map(wholePath);
    if (values.job === undefined && positionals.length !== 2)
      throw new UserError('bad-input', 'Name two folders, FROM and TO. See twindeck sync --help.');
    if (values.job !== undefined && (positionals.length > 0 || values.mirror))
      throw new UserError(
        'bad-input',
        'A job has its own folders and direction, so --job takes neither them nor --mirror.',
      );
    const { savedJob, syncFolders } = await import('../sync-run');
    const pair =
      values.job === undefined
        ? ({
            ...newPairSettings,
            left,
            right,
            mode: values.mirror ? 'mirror-right' : 'update-right',
          } as const)
        : savedJob(values.job);
    const {
      mask = pair.mask,
      gitignore = pair.gitignore,
      'ignore-hour': ignoresHour = pair.ignoresHour,
    } = values;
    const file = values['password-file'];
    return syncFolders(
      { ...pair, mask, gitignore, ignoresHour },
      {
        isJob: values.job !== undefined,
        isDryRun: values['dry-run'],
        backsUp: values.backup,
        isTold: values['no-trash'],
        isBare: positionals.length > 0 && !endsAsFolder(positionals[1] ?? ''),
        password: file === undefined ? undefined : await readPasswordFile(file),
      },
    );
  },
};
