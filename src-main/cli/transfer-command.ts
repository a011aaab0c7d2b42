// `twindeck copy` and `twindeck move`, which differ in one word.
import { UserError } from '@shared/failure';
import { conflictChoices } from '@shared/jobs/questions';
import { passwordFileOption, readPasswordFile, supplyPasswords } from './archive-password';
import { type Command, oneOf, parseArguments } from './command';
import { conclude, printProblems } from './left-undone';
import { endsAsFolder, losslessArguments, wholePath } from './path-arguments';
import { runInTerminal } from './terminal-job';
import { withWildcards } from './wildcards';

function helpFor(verb: string, promise: string, moreOptions = ''): string {
  return `Usage: twindeck ${verb} [OPTIONS] SOURCE... FOLDER

Puts each SOURCE inside the existing FOLDER. Folders of the same name are merged.
Dates, modes, links, hard links, extended attributes, ACLs and the holes of
sparse files are kept. What the target disk cannot hold is said once.
${promise}
A SOURCE or FOLDER may be on a server, as in sftp://user@host/folder. What is done
there cannot be undone.
FOLDER may lie in a zip, as in backup.zip/notes. Its top is backup.zip/, with the slash.

  --on-conflict CHOICE  When a file's name is taken:
                          skip       leave both as they are (the default)
                          overwrite  replace the file in FOLDER
                          newer      replace it only with a newer file
                          keep-both  use a numbered name, as in "notes (2).txt"
  --on-bad-name CHOICE  When the target disk does not allow a name:
                          skip       leave it where it is (the default)
                          rename     put _ for each character, as in "a_b" for "a:b"
  --backup              Move what is overwritten to the trash, so that twindeck undo
                        can bring it back
  --password-file FILE  The password of an archive is the first line of FILE
  --verify              Read each copy back and compare it with its source${moreOptions}

Exit status: 0 all done, 1 something was skipped or failed, 2 could not start.`;
}

async function run(isMove: boolean, args: string[]): Promise<number> {
  const verb = isMove ? 'move' : 'copy';
  const { values, positionals } = parseArguments(losslessArguments(args), {
    'on-conflict': { type: 'string', default: 'skip' },
    'on-bad-name': { type: 'string', default: 'skip' },
    ...passwordFileOption,
    backup: { type: 'boolean', default: false },
    verify: { type: 'boolean', default: false },
    ...(isMove && { 'out-of-zip': { type: 'boolean' } }),
  });
  const conflict = oneOf(conflictChoices, 'on-conflict', values['on-conflict']);
  const badName = oneOf(['skip', 'rename'], 'on-bad-name', values['on-bad-name']);
  if (positionals.includes('')) throw new UserError('bad-input', 'A path cannot be empty.');
  const sources = [...withWildcards(positionals.slice(0, -1)), ...positionals.slice(-1)].map(wholePath);
  const folder = sources.pop();
  if (folder === undefined || sources.length === 0)
    throw new UserError('bad-input', `Name at least one SOURCE and a FOLDER. See twindeck ${verb} --help.`);

  const file = values['password-file'];
  const password = file === undefined ? undefined : await readPasswordFile(file);
  const { transferJob } = await import('../transfer/unattended');
  const job = transferJob(
    { isMove, sources, folder },
    {
      conflict,
      badName,
      verify: values.verify,
      backsUp: values.backup,
      mayLeaveZip: values['out-of-zip'] === true,
      isBare: !endsAsFolder(positionals.at(-1) ?? ''),
    },
  );
  supplyPasswords(job, password);
  const ended = await runInTerminal(job);
  printProblems(job.problems);
  return conclude(ended, isMove ? 'moved' : 'copied');
}

export function transferCommand({ isMove }: { isMove: boolean }): Command {
  return {
    summary: isMove ? 'Move files and folders into a folder' : 'Copy files and folders into a folder',
    help: isMove
      ? helpFor(
          'move',
          'Across disks, a source is removed only when its copy is complete and flushed.',
          '\n  --out-of-zip          Let a SOURCE that lies in a zip be removed from it',
        )
      : helpFor(
          'copy',
          'A file gets its name only when it is complete.\nA SOURCE may lie in an archive, as in backup.zip/notes.',
        ),
    run: (args) => run(isMove, args),
  };
}
