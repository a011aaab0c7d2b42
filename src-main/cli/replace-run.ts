import { resolve } from 'node:path';
import { UserError } from '@shared/failure';
import type { Query } from '@shared/find/query';
import { type JobProblem, isLeftByCancel, pathInside } from '@shared/jobs/job';
import { type Rule, checkRule } from '@shared/replace/rule';
import type { Target } from '@shared/replace/target';
import { formatCount, plural, printable } from '@shared/text/format';
import { ofKind } from '@shared/transfer/changes';
import { reasonOf } from '@workers/disk/errors';
import { pathToBytes } from '@workers/disk/lossless';
import { prepareSearch } from '../find/search';
import { Job } from '../jobs/job';
import type { Ledger } from '../operations/ledger';
import { unattendedJob } from '../operations/recorded';
import { replaceOperation } from '../replace/run-replace';
import { Targets } from '../replace/targets';
import { exitStatus, parseArguments, printMessage } from './command';
import { readSearch, searchOptions } from './find-run';
import { losslessArguments } from './path-arguments';
import { runInTerminal } from './terminal-job';
import { terminalCache } from './text-cache';

const options = {
  ...searchOptions,
  'dry-run': { type: 'boolean' },
  'keep-case': { type: 'boolean', default: false },
} as const;

interface Outcome {
  readonly changed: readonly { readonly path: string; readonly count: number }[];
  readonly left: readonly JobProblem[];
  readonly leftCount: number;
  readonly isCancelled: boolean;
}

/** Resolves to false once the reader has gone. */
const write = (output: string | Uint8Array) =>
  new Promise<boolean>((done) => process.stdout.write(output, (error) => done(!error)));

async function search(query: Query, threads: number) {
  const found = new Targets();
  /** As they were typed, by whole path. */
  const spellings = new Map<string, string>();
  const run = await prepareSearch(
    query,
    ({ runs }) => {
      for (const first of runs.filter(({ isFirst }) => isFirst)) {
        found.add(first);
        spellings.set(resolve(first.path), first.path);
      }
    },
    {
      threads,
      firstHitOnly: true,
      cache: terminalCache(),
    },
  );
  const job = new Job(1, { kind: 'search', title: 'Find', run });
  const { status } = await runInTerminal(job);
  const skipped = job.problems.map((problem) => ({
    ...problem,
    reason: `It was not searched: ${problem.reason}.`,
  }));
  const targets = found.targets.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  return { targets, left: [...skipped, ...found.left], spellings, isCancelled: status === 'cancelled' };
}

async function rewrite(
  rule: Rule,
  targets: readonly Target[],
  left: readonly JobProblem[],
): Promise<Outcome> {
  const operation = replaceOperation(rule, targets, left);
  let kept: Ledger | undefined;
  const job = unattendedJob(operation.deed, {}, false, () => ({
    ...operation,
    work: (run, ledger) => operation.work(run, (kept = ledger)),
  }));
  const { status, problemCount, notes } = await runInTerminal(job);
  for (const note of notes) printMessage(printable(`Note: ${note}`));
  const changed = ofKind(kept?.changes ?? [], 'rewritten').map(({ source, to, count }) => ({
    path: source ?? to,
    count,
  }));
  return {
    changed: changed.toSorted((a, b) => (a.path < b.path ? -1 : 1)),
    left: job.problems,
    leftCount: problemCount,
    isCancelled: status === 'cancelled',
  };
}

/** `nameOf` is given where a diff is wanted. */
async function rehearse(
  rule: Rule,
  targets: readonly Target[],
  earlier: readonly JobProblem[],
  contextLines: number,
  nameOf?: (path: string) => string,
): Promise<Outcome> {
  const [{ targetOpener }, { hunksOf }] = await Promise.all([
    import('@workers/replace/open-target'),
    import('@workers/replace/diff'),
  ]);
  const open = targetOpener(rule);
  const [changed, left] = [[] as Outcome['changed'][number][], [...earlier]];
  let isRead = true;
  for (const target of targets) {
    const { path } = target;
    let opened;
    try {
      opened = open(target);
      // First to the end, since a file is changed whole or not at all.
      let count = 0;
      for (const { splices } of opened.stretches()) count += splices.length;
      if (count > 0) changed.push({ path, count });
      if (count === 0 || !nameOf) continue;
      // The tab tells patch where a name with spaces ends.
      const name = printable(nameOf(path)).replace(/^.* .*$/, '$&\t');
      isRead &&= await write(`--- ${name}\n+++ ${name}\n`);
      for (const hunk of hunksOf(opened, contextLines)) isRead &&= await write(hunk);
    } catch (error) {
      left.push({
        path,
        reason: error instanceof UserError ? error.message : `Could not read it: ${reasonOf(error)}.`,
      });
    } finally {
      opened?.close();
    }
    if (!isRead) break;
  }
  return { changed, left, leftCount: left.length, isCancelled: false };
}

export async function runReplace(args: string[]): Promise<number> {
  const { values, positionals } = parseArguments(losslessArguments(args), options);
  const [text, replacement, ...paths] = positionals;
  if (!text || replacement === undefined)
    throw new UserError(
      'bad-input',
      'Give the TEXT and the NEW text: twindeck replace TEXT NEW [PATH...]. See --help.',
    );
  const {
    query: asked,
    threads,
    style,
    isJson,
    isPathsOnly,
  } = await readSearch({ values, positionals: [text, ...paths] });
  const query = { ...asked, isForReplace: true, linesBefore: undefined, linesAfter: undefined };
  const rule = { query, replacement: replacement.replace(/\r\n?/g, '\n'), keepsCase: values['keep-case'] };
  checkRule(rule);

  const { targets, left: earlier, spellings, isCancelled } = await search(query, threads);
  if (isCancelled) {
    printMessage('Cancelled. No file was changed.');
    return exitStatus.incomplete;
  }
  const nameOf = (path: string) => style(spellings.get(path) ?? path);
  const isDry = values['dry-run'] === true;
  const outcome = isDry
    ? await rehearse(
        rule,
        targets,
        earlier,
        asked.linesAfter ?? asked.linesBefore ?? 3,
        isJson || isPathsOnly ? undefined : nameOf,
      )
    : await rewrite(rule, targets, earlier);

  const { changed, leftCount } = outcome;
  const left = outcome.left
    .filter((problem) => !isLeftByCancel(problem))
    .map(({ path, inside, reason }) => ({ path: pathInside(nameOf(path), inside), reason }));
  const matches = changed.reduce((sum, { count }) => sum + count, 0);
  const gist = `${outcome.isCancelled ? 'Cancelled. ' : ''}${isDry ? 'Would replace' : 'Replaced'} ${plural(matches, 'match', 'matches')} in ${plural(changed.length, 'file')}${leftCount > 0 ? `; ${formatCount(leftCount)} left alone` : ''}.`;
  if (isJson) {
    const records = [
      ...changed.map(({ path, count }) => ({ type: 'replaced', path: nameOf(path), matches: count })),
      ...left.map((problem) => ({ type: 'skipped', ...problem })),
      {
        type: 'summary',
        files: changed.length,
        matches,
        left: leftCount,
        dryRun: isDry,
        cancelled: outcome.isCancelled || undefined,
      },
    ];
    await write(records.map((record) => `${JSON.stringify(record)}\n`).join(''));
  } else {
    const shown = (path: string) => (process.stdout.isTTY ? printable(path) : path);
    if (isPathsOnly) await write(pathToBytes(changed.map(({ path }) => `${shown(nameOf(path))}\n`).join('')));
    for (const { path, reason } of left) printMessage(printable(`${path}: ${reason}`));
    if (isDry || isPathsOnly) printMessage(gist);
    else await write(`${gist}\n`);
  }
  return targets.length > 0 && leftCount === 0 && !outcome.isCancelled
    ? exitStatus.success
    : exitStatus.incomplete;
}
