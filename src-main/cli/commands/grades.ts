import { scaleIds } from '@shared/grades/scales';
import { UserError } from '@shared/failure';
import { encodingNamed, encodings } from '@shared/text/encodings';
import { formatDate, printable } from '@shared/text/format';
import { type Command, exitStatus, parseArguments, printMessage } from '../command';

const help = `Usage: twindeck grades INPUT -o OUT.xlsx [OPTIONS]
       twindeck grades INPUT --json

Turns a sheet of grades into a workbook that is ready to print: a summary, and a
transcript for each student. INPUT is CSV, TSV, xlsx or a saved .gradebook, with
one row a student or one row a grade (student, subject, grade).

  -o, --output FILE    the .xlsx to write, or a .gradebook to open in the app
      --json           print what was read
      --scale NAME     ${scaleIds.join(', ')}; guessed by default
      --weighted       weight averages by the subjects' hours
      --student NAME   only the students with this name or ID; may be repeated
      --title TEXT, --group TEXT, --term TEXT, --date TEXT
      --paper SIZE     a4 (the default) or letter
      --sheet NAME     the worksheet to read, by name or number
      --encoding NAME  the encoding of a text file; detected by default
      --header-row N   the row of headings; found by default
      --ignore COLUMN  leave out a column, by heading or letter; may be repeated
      --force          write the report in spite of invalid grades or unclear rows

Exit status: 0 success, 1 some grades or rows are invalid, 2 nothing was written.`;

const text = { type: 'string' } as const;
const flag = { type: 'boolean' } as const;
const list = { type: 'string', multiple: true } as const;
const options = {
  output: { ...text, short: 'o' },
  json: flag,
  scale: text,
  weighted: flag,
  student: list,
  title: text,
  group: text,
  term: text,
  date: text,
  paper: text,
  sheet: text,
  encoding: text,
  'header-row': text,
  ignore: list,
  force: flag,
} as const;

const maxMessages = 50;
const misuse = (message: string) => new UserError('bad-input', message);

function oneOf<Value extends string>(option: string, given: string | undefined, allowed: readonly Value[]) {
  const value = allowed.find((name) => name === given?.toLowerCase());
  if (given !== undefined && !value)
    throw misuse(`--${option} cannot be "${given}". Choose from: ${allowed.join(', ')}.`);
  return value;
}

function printSome(path: string, messages: readonly string[]): void {
  for (const message of messages.slice(0, maxMessages)) printMessage(printable(`${path}: ${message}`));
  if (messages.length > maxMessages) printMessage(`…and ${messages.length - maxMessages} more.`);
}

async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArguments(args, options);
  const [path, extra] = positionals;
  const { output, encoding } = values;
  if (path === undefined || extra !== undefined)
    throw misuse('Give one INPUT file. See twindeck grades --help.');
  if (output === undefined && !values.json)
    throw misuse('Say where to write with -o OUT.xlsx, or use --json.');
  if (output !== undefined && !/\.(xlsx|gradebook)$/i.test(output))
    throw misuse(`The output's name must end in .xlsx or .gradebook, and ${output} does not.`);
  const headerRow = values['header-row'];
  if (headerRow !== undefined && !/^[1-9]\d*$/.test(headerRow))
    throw misuse('--header-row takes a row number, from 1.');
  const paper = oneOf('paper', values.paper, ['a4', 'letter']) ?? 'a4';

  const { loadGradebook, describeAsJson } = await import('../../grades/load');
  const { exportJob, saveGradebook } = await import('../../grades/files');
  const { book, notes, problems } = await loadGradebook({
    ...values,
    path,
    encoding: oneOf('encoding', encodingNamed(encoding ?? '') ?? encoding, encodings),
    scaleId: oneOf('scale', values.scale, scaleIds),
    headerRow: headerRow === undefined ? undefined : Number(headerRow) - 1,
  });
  printSome(path, notes);
  printSome(path, problems);
  if (values.json) process.stdout.write(`${JSON.stringify(describeAsJson(book))}\n`);
  const status = problems.length > 0 ? exitStatus.incomplete : exitStatus.success;
  if (output === undefined) return status;

  const { leadToSameFile } = await import('@workers/disk/identity');
  if (leadToSameFile(output, path)) throw misuse(`${output} is the input itself. Choose another name.`);
  if (/\.gradebook$/i.test(output)) {
    await saveGradebook(output, book);
    return status;
  }
  if (problems.length > 0 && !values.force)
    throw misuse(`${output} was not written. Correct the above, or add --force to write it as it is.`);
  const [{ Job }, { runInTerminal }] = await Promise.all([
    import('../../jobs/job'),
    import('../terminal-job'),
  ]);
  const date = values.date ?? formatDate(Date.now());
  const ended = await runInTerminal(new Job(1, exportJob(output, book, { paper, date, parts: 'both' })));
  if (ended.status !== 'cancelled') return status;
  printMessage('Cancelled.');
  return exitStatus.incomplete;
}

export const command: Command = {
  summary: 'Turn a sheet of grades into a print-ready Excel report',
  help,
  run,
};
