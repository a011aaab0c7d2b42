import { sep } from 'node:path';
import { defaultQuery } from '@shared/find/default-query';
import { maxContextLines, maxTextLength } from '@shared/find/limits';
import type { Query } from '@shared/find/query';
import { unreadScans } from '@shared/find/results';
import { UserError } from '@shared/failure';
import { pathInside } from '@shared/jobs/job';
import { encodings } from '@shared/text/encodings';
import { formatCount, printable } from '@shared/text/format';
import { type HitBatch, matchCountOf } from '@workers/find/hits';
import { Consultation } from '../find/index/consultation';
import { prepareSearch } from '../find/search';
import { Job } from '../jobs/job';
import { hardwareThreads } from '../jobs/pools';
import { exitStatus, parseArguments, printMessage } from './command';
import {
  type PathStyle,
  byteFormatter,
  contextFormatter,
  jsonFormatter,
  jsonSkipped,
  pathFormatter,
  terminalFormatter,
} from './find-output';
import { losslessArguments } from './path-arguments';
import { clearProgressBar, runInTerminal } from './terminal-job';
import { terminalCache } from './text-cache';
import { withWildcards } from './wildcards';

const maxThreads = Math.max(64, hardwareThreads);
const snippetLength = 2000;

export const searchOptions = {
  'case-sensitive': { type: 'boolean', short: 's', default: false },
  word: { type: 'boolean', short: 'w', default: false },
  regex: { type: 'boolean', short: 'E', default: false },
  files: { type: 'boolean', short: 'l', default: false },
  mask: { type: 'string', default: '' },
  gitignore: { type: 'boolean', default: false },
  encoding: { type: 'string' },
  threads: { type: 'string', default: String(hardwareThreads) },
  json: { type: 'boolean', default: false },
  'no-documents': { type: 'boolean' },
  'no-archives': { type: 'boolean' },
  'no-index': { type: 'boolean' },
  'fetch-cloud': { type: 'boolean' },
  'archive-names': { type: 'boolean', default: false },
  ocr: { type: 'boolean', default: false },
  'ocr-language': { type: 'string' },
  'ignore-accents': { type: 'boolean' },
  multiline: { type: 'boolean', short: 'U' },
  and: { type: 'string', multiple: true },
  not: { type: 'string', multiple: true },
  context: { type: 'string', short: 'C' },
  'after-context': { type: 'string', short: 'A' },
  'before-context': { type: 'string', short: 'B' },
} as const;

function contextLines(given: string | undefined): number | undefined {
  if (given === undefined) return undefined;
  if (/^\d+$/.test(given) && Number(given) <= maxContextLines) return Number(given);
  throw new UserError(
    'bad-input',
    `-A, -B and -C take a whole number up to ${maxContextLines}, not "${given}".`,
  );
}

export async function readSearch({
  values,
  positionals,
}: ReturnType<typeof parseArguments<typeof searchOptions>>) {
  const refuse = (message: string) => new UserError('bad-input', message);
  const [text, ...paths] = positionals;
  if (text === undefined) throw refuse('Say what to find: twindeck find TEXT [PATH...]. See --help.');
  if (text.length > maxTextLength)
    throw refuse(`TEXT may have up to ${formatCount(maxTextLength)} characters.`);
  const threads = Number(values.threads);
  if (!Number.isInteger(threads) || threads < 1 || threads > maxThreads) {
    throw refuse(`--threads takes a whole number from 1 to ${maxThreads}, not "${values.threads}".`);
  }
  const encoding =
    values.encoding === undefined
      ? {}
      : (await import('@workers/text/encoding-names')).encodingChoice(values.encoding);
  if (!encoding)
    throw refuse(
      `Unknown encoding "${values.encoding}". Choose from: ${encodings.join(', ')}, utf-32, iso-2022-jp, iso-2022-kr, or any other that iconv-lite knows.`,
    );
  const ocr = values.ocr || values['ocr-language'] !== undefined;
  if (ocr && values['no-documents'])
    throw refuse('--ocr reads documents, so it cannot go with --no-documents.');
  if (values['archive-names'] && values['no-archives'])
    throw refuse('--archive-names opens archives, so it cannot go with --no-archives.');

  const query: Query = {
    ...defaultQuery,
    text,
    roots: paths.length > 0 ? withWildcards(paths) : ['.'],
    caseSensitive: values['case-sensitive'],
    wholeWord: values.word,
    regex: values.regex,
    mask: values.mask,
    gitignore: values.gitignore,
    fetchesCloud: values['fetch-cloud'],
    documents: !values['no-documents'],
    archives: !values['no-archives'],
    archiveNames: values['archive-names'],
    ocr,
    ocrLanguages: values['ocr-language'] ?? defaultQuery.ocrLanguages,
    ...encoding,
    ignoreAccents: values['ignore-accents'],
    spansLines: values.multiline,
    and: values.and,
    not: values.not,
    linesBefore: contextLines(values['before-context'] ?? values.context),
    linesAfter: contextLines(values['after-context'] ?? values.context),
  };
  if (query.regex && query.ignoreAccents && query.mask === '')
    printMessage(
      'Note: a regular expression is matched exactly. Write [eé] for a letter with or without its accent.',
    );
  const style: PathStyle =
    paths.length > 0 ? (path) => path : (path) => (path.startsWith(`.${sep}`) ? path.slice(2) : path);
  return { query, threads, style, isJson: values.json, isPathsOnly: values.files || text === '' };
}

/** The search has done without them, so a failure here leaves its status alone. */
async function rebuild(folders: ReadonlySet<string>): Promise<void> {
  for (const folder of folders) {
    printMessage(printable(`The index of ${folder} is damaged or out of date, and is being rebuilt.`));
    try {
      if ((await (await import('./index-run')).buildIndex(folder)).status === 'cancelled') return;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      printMessage(printable(error.message));
    }
  }
}

export async function runFind(args: string[]): Promise<number> {
  const parsed = parseArguments(losslessArguments(args), searchOptions);
  const { query, threads, style, isJson, isPathsOnly } = await readSearch(parsed);
  const indexing = parsed.values['no-index'] ? undefined : new Consultation();
  const { stdout } = process;
  const textFormatter = stdout.isTTY ? terminalFormatter : byteFormatter;
  const format = isJson
    ? jsonFormatter(style)
    : isPathsOnly
      ? pathFormatter(style, stdout.isTTY, query.text === '')
      : query.linesBefore === undefined && query.linesAfter === undefined
        ? textFormatter(style)
        : contextFormatter(style, stdout.isTTY);
  const counts = { matchedFiles: 0, matchedLines: 0 };
  /** An archive counts as one file, however many of its own match. */
  const archives = new Set<string>();
  let isOutputClosed = false;
  let [scans, bytesRead] = [0, 0];

  /** Resolves when the reader has taken it, so that a slow one slows the search instead of filling memory. */
  const write = (output: string | Uint8Array) =>
    new Promise<void>((resolve) => {
      clearProgressBar();
      stdout.write(output, (error) => {
        isOutputClosed ||= Boolean(error);
        if (error) job.cancel();
        resolve();
      });
    });
  const print = (batch: HitBatch) => {
    for (const run of batch.runs) {
      const { path, entry, isFirst } = run;
      counts.matchedFiles += Number(entry ? archives.size < archives.add(path).size : isFirst);
      counts.matchedLines += matchCountOf(batch, run);
    }
    return write(format(batch));
  };

  const search = await prepareSearch(query, print, {
    threads,
    firstHitOnly: isPathsOnly,
    tuning: { snippetLength },
    onScans: (count) => (scans += count),
    onRead: (bytes) => (bytesRead += bytes),
    cache: terminalCache(),
    indexing,
  });
  const job = new Job(1, { kind: 'search', title: 'Find', run: search });
  job.on('problem', (problem) => {
    if (isJson) return void write(jsonSkipped(problem, style));
    clearProgressBar();
    printMessage(printable(`Skipped ${pathInside(style(problem.path), problem.inside)}: ${problem.reason}.`));
  });
  const { progress, status, elapsedMs } = await runInTerminal(job);

  const isInterrupted = status === 'cancelled' && !isOutputClosed;
  if (isJson && !isOutputClosed) {
    const { filesDone: files, bytesDone, bytesTotal } = progress;
    const summary = {
      type: 'summary',
      files,
      ...counts,
      bytesDone,
      bytesTotal,
      elapsedMs: Math.round(elapsedMs),
      bytesRead,
      ...(scans > 0 && { scans }),
    };
    await write(`${JSON.stringify(isInterrupted ? { ...summary, cancelled: true } : summary)}\n`);
  }
  if (scans > 0 && !isJson && !isOutputClosed)
    printMessage(`${unreadScans(scans)} Add --ocr to read ${scans === 1 ? 'it' : 'them'}.`);
  if (isInterrupted) printMessage('Interrupted: the results are incomplete.');
  else if (indexing && !isOutputClosed) await rebuild(indexing.damaged);
  return counts.matchedFiles > 0 && !isInterrupted ? exitStatus.success : exitStatus.incomplete;
}
