// `twindeck pack` and `twindeck unpack`.
import { basename } from 'node:path';
import { packFormatOf } from '@shared/archives/file-names';
import { nameEncodings } from '@shared/archives/name-encodings';
import { UserError } from '@shared/failure';
import { deedOf } from '@shared/history/deed';
import { conflictChoices } from '@shared/jobs/questions';
import { plural, printable } from '@shared/text/format';
import { withoutRespellings } from '@workers/disk/identity';
import { settings } from '../archives/opened';
import { planPacking } from '../archives/packing';
import { testingOf } from '../archives/testing';
import { planUnpacking } from '../archives/unpacking';
import { Job } from '../jobs/job';
import { unattendedJob } from '../operations/recorded';
import { askNewPassword, passwordFileOption, readPasswordFile, supplyPasswords } from './archive-password';
import { exitStatus, oneOf, parseArguments, printMessage } from './command';
import { conclude, printProblems } from './left-undone';
import { losslessArguments, wholePath } from './path-arguments';
import { runInTerminal } from './terminal-job';
import { withWildcards } from './wildcards';

const flag = { type: 'boolean', default: false } as const;
const common = {
  ...passwordFileOption,
  'on-conflict': { type: 'string', default: 'skip' },
  backup: flag,
} as const;

const refusal = (message: string) => new UserError('bad-input', message);

/** The one at `targetAt` is written to, and so is no pattern. */
function pathsIn(positionals: string[], targetAt: number): string[] {
  if (positionals.includes('')) throw refusal('A path cannot be empty.');
  return positionals.flatMap((path, at) => (at === targetAt ? path : withWildcards([path]))).map(wholePath);
}

async function finish(job: Job, password: string | undefined) {
  supplyPasswords(job, password);
  const ended = await runInTerminal(job);
  printProblems(job.problems);
  return ended;
}

export async function pack(args: string[]): Promise<number> {
  const { values, positionals } = parseArguments(losslessArguments(args), { ...common, encrypt: flag });
  const choice = oneOf(['skip', 'add', 'overwrite', 'keep-both'], 'on-conflict', values['on-conflict']);
  const [target, ...given] = pathsIn(positionals, 0);
  const sources = withoutRespellings(given);
  if (target === undefined || sources.length === 0)
    throw refusal('Name an ARCHIVE and at least one SOURCE. See twindeck pack --help.');
  const format = packFormatOf(target);
  if (!format)
    throw refusal(`The name of the archive must end in .zip, .7z, .tar.gz or .tgz; not "${positionals[0]}".`);
  if (choice === 'add' && format !== 'zip') throw refusal('Only a zip can be added to.');
  const file = values['password-file'];
  const password =
    file === undefined ? (values.encrypt ? await askNewPassword() : undefined) : await readPasswordFile(file);

  const adds = choice === 'add';
  const conflict = adds ? 'overwrite' : choice;
  const answers = { conflict, 'bad-name': 'skip', incomplete: 'skip' } as const;
  const job = unattendedJob(
    deedOf('pack', sources, basename, target),
    answers,
    values.backup,
    async (run) => {
      const { missingFolder, ...operation } = await planPacking(
        { sources, target, format, adds },
        password,
        run,
      );
      if (missingFolder === undefined) return operation;
      throw new UserError('not-found', `The folder ${missingFolder} does not exist.`, missingFolder);
    },
  );
  return conclude(await finish(job, password), 'packed');
}

async function test(archives: string[], password: string | undefined): Promise<number> {
  if (archives.length === 0) throw refusal('Name at least one ARCHIVE. See twindeck unpack --help.');
  const { status, progress, problemCount } = await finish(new Job(1, testingOf(archives)), password);
  const sound = `${plural(progress.filesDone, 'file')} tested and sound`;
  if (status === 'done') process.stdout.write(`No damage found: ${sound}.\n`);
  else
    printMessage(
      printable(
        `${status === 'cancelled' ? 'Cancelled. ' : ''}${sound}; ${plural(problemCount, 'problem')}.`,
      ),
    );
  return status === 'done' ? exitStatus.success : exitStatus.incomplete;
}

export async function unpack(args: string[]): Promise<number> {
  const { values, positionals } = parseArguments(losslessArguments(args), {
    ...common,
    'on-bad-name': { type: 'string', default: 'skip' },
    'name-encoding': { type: 'string' },
    verify: flag,
    test: flag,
  });
  const conflict = oneOf(conflictChoices, 'on-conflict', values['on-conflict']);
  const badName = oneOf(['skip', 'rename'], 'on-bad-name', values['on-bad-name']);
  const { 'name-encoding': encoding, 'password-file': file, verify } = values;
  const nameEncoding =
    encoding === undefined ? undefined : oneOf(nameEncodings, 'name-encoding', encoding.toLowerCase());
  const paths = pathsIn(positionals, values.test ? -1 : 1);
  const password = file === undefined ? undefined : await readPasswordFile(file);
  for (const path of paths) settings[path] = { nameEncoding, password };
  if (values.test) return test(paths, password);
  const [archive, folder] = paths;
  if (archive === undefined || folder === undefined || paths.length > 2)
    throw refusal('Name one ARCHIVE and a FOLDER. See twindeck unpack --help.');

  const answers = {
    conflict,
    obstacle: conflict === 'keep-both' ? conflict : 'skip',
    'bad-name': badName,
  } as const;
  const job = unattendedJob(
    deedOf('unpack', [archive], basename, folder),
    answers,
    values.backup,
    async (run) => {
      const plan = await planUnpacking({ sources: [archive], isWhole: true, folder, verify }, run);
      return { ...plan, work: (runInJob, ledger) => (plan.claim(ledger), plan.deliver(ledger, runInJob)) };
    },
  );
  return conclude(await finish(job, password), 'unpacked');
}
