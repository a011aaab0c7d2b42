import { limits, tidyText } from '@shared/grades/gradebook';
import { orientations, papers } from '@shared/grades/report/page-setup';
import { labels } from '@shared/grades/report/translations';
import { type OwnLabels, languages, maxLabelLength } from '@shared/grades/report/wording';
import { customScale, scaleIds, scaleProblem } from '@shared/grades/scales';
import { UserError } from '@shared/failure';
import { encodingNamed, encodings } from '@shared/text/encodings';
import { formatDate, printable } from '@shared/text/format';
import { type Command, exitStatus, parseArguments, printMessage } from '../command';
import { withWildcards } from '../wildcards';

const help = `Usage: twindeck grades INPUT -o OUT.xlsx [OPTIONS]
       twindeck grades INPUT --json

Turns a sheet of grades into a workbook that is ready to print: a summary, and a
transcript for each student. INPUT is CSV, TSV, xlsx, xls, ods or a .gradebook,
with one row a student or one row a grade (student, subject, grade). Exports of
Canvas, Moodle and Google Classroom are recognised.

  -o, --output FILE    the .xlsx to write, or a .gradebook to open in the app
      --json           print what was read
      --scale NAME     ${scaleIds.slice(0, 4).join(', ')},
                       ${scaleIds.slice(4).join(', ')}; guessed by default.
                       Or your own, as WORST..BEST:PASS, such as 1..6:4
      --weighted       weight averages by the subjects' hours
      --extra-credit   count points above a subject's maximum
      --platform-total take the learning platform's own total as the result
      --student NAME   only the students with this name or ID; may be repeated
      --title TEXT, --group TEXT, --term TEXT, --date TEXT
      --school TEXT, --teacher TEXT
      --language CODE  of the report: ${languages.join(', ')}; model-translated
      --label OLD=NEW  your own words for an English label; may be repeated
      --orientation X  ${orientations.join(', ')}
      --one-page       shrink each sheet to one page
      --paper SIZE     a4 (the default) or letter
      --sheet NAME     the worksheet to read, by name or number
      --all-sheets     read every worksheet, each as a group of its own
      --encoding NAME  the encoding of a text file; detected by default
      --header-row N   the row of headings; found by default
      --ignore COLUMN  leave out a column, by heading or letter; may be repeated
      --ignore-row N   leave out a row, by its number; may be repeated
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
  'ignore-row': list,
  'all-sheets': flag,
  'extra-credit': flag,
  'platform-total': flag,
  school: text,
  teacher: text,
  language: text,
  label: list,
  orientation: text,
  'one-page': flag,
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

function rowNumber(option: string, given: string): number {
  if (!/^[1-9]\d*$/.test(given)) throw misuse(`--${option} takes a row number, from 1.`);
  return Number(given);
}

function chosenScale(given: string | undefined) {
  const figure = '(\\d+(?:\\.\\d+)?)';
  const [worst, best, pass] =
    new RegExp(`^${figure}\\.\\.${figure}:${figure}$`)
      .exec(given ?? '')
      ?.slice(1)
      .map(Number) ?? [];
  if (worst === undefined || best === undefined || pass === undefined)
    return { scaleId: oneOf('scale', given, scaleIds) };
  const scale = customScale({ worst, best }, pass);
  const problem = scaleProblem(scale);
  if (problem) throw misuse(`--scale cannot be "${given}". ${problem}`);
  return { scale };
}

function shortText(option: string, given: string, maxLength: number = limits.characters): string {
  if (given.length > maxLength) throw misuse(`--${option} takes at most ${maxLength} characters.`);
  return tidyText(given);
}

function ownLabels(pairs: readonly string[]): OwnLabels {
  const entries = pairs.map((pair) => {
    const [, old = '', own = ''] = /^([^=]*)=(.*)$/s.exec(pair) ?? [];
    const label = labels.find((known) => known.toLowerCase() === old.trim().toLowerCase());
    if (!label)
      throw misuse(`--label cannot be "${pair}". Write OLD=NEW, where OLD is one of: ${labels.join('; ')}.`);
    return [label, shortText('label', own, maxLabelLength)] as const;
  });
  return Object.fromEntries(entries);
}

function printSome(path: string, messages: readonly string[]): void {
  for (const message of messages.slice(0, maxMessages)) printMessage(printable(`${path}: ${message}`));
  if (messages.length > maxMessages) printMessage(`…and ${messages.length - maxMessages} more.`);
}

async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArguments(args, options);
  const [path, extra] = withWildcards(positionals);
  const { output, encoding } = values;
  if (path === undefined || extra !== undefined)
    throw misuse('Give one INPUT file. See twindeck grades --help.');
  if (output === undefined && !values.json)
    throw misuse('Say where to write with -o OUT.xlsx, or use --json.');
  if (output !== undefined && !/\.(xlsx|gradebook)$/i.test(output))
    throw misuse(`The output's name must end in .xlsx or .gradebook, and ${output} does not.`);
  const headerRow = values['header-row'];
  if (values['all-sheets'] && (values.sheet !== undefined || values['ignore-row']))
    throw misuse('--all-sheets cannot be combined with --sheet or --ignore-row, which are about one sheet.');
  if (values.weighted && values['platform-total'])
    throw misuse('Choose either --weighted or --platform-total.');
  const setup = {
    paper: oneOf('paper', values.paper, papers) ?? 'a4',
    language: oneOf('language', values.language, languages),
    orientation: oneOf('orientation', values.orientation, orientations),
    fitsOnePage: values['one-page'],
    school: shortText('school', values.school ?? ''),
    teacher: shortText('teacher', values.teacher ?? ''),
    labels: ownLabels(values.label ?? []),
  };

  const { loadGradebook, describeAsJson } = await import('../../grades/load');
  const { exportJob, saveGradebook } = await import('../../grades/files');
  const { book, notes, problems } = await loadGradebook({
    ...values,
    path,
    encoding: oneOf('encoding', encodingNamed(encoding ?? '') ?? encoding, encodings),
    scale: undefined,
    ...chosenScale(values.scale),
    averaging: values.weighted ? 'weighted' : values['platform-total'] ? 'platform' : undefined,
    allowsExtra: values['extra-credit'],
    allSheets: values['all-sheets'],
    skippedRows: values['ignore-row']?.map((row) => rowNumber('ignore-row', row)),
    headerRow: headerRow === undefined ? undefined : rowNumber('header-row', headerRow) - 1,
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
  const ended = await runInTerminal(new Job(1, exportJob(output, book, { ...setup, date, parts: 'both' })));
  if (ended.status !== 'cancelled') return status;
  printMessage('Cancelled.');
  return exitStatus.incomplete;
}

export const command: Command = {
  summary: 'Turn a sheet of grades into a print-ready Excel report',
  help,
  run,
};
