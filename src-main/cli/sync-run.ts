import { sep } from 'node:path';
import { UserError } from '@shared/failure';
import type { JobProblem } from '@shared/jobs/job';
import { can } from '@shared/places/place';
import type { CompareOptions, Comparison, Difference } from '@shared/sync/comparison';
import { jobNamed, turned } from '@shared/sync/pairs';
import { type Plan, type SyncMode, effectOf, emptySideOf, planFor, totalsOf } from '@shared/sync/plan';
import type { SyncPair } from '@shared/sync/stored';
import { describeDifference, describeUnlisted } from '@shared/sync/words';
import { formatBytes, formatCount, plural, printable } from '@shared/text/format';
import { kindWords } from '@shared/transfer/phrases';
import { codeOf, reasonOf } from '@workers/disk/errors';
import { system } from '@workers/disk/system/system';
import { resolveInside } from '@workers/places/resolve';
import { pathBelow } from '@workers/sync/sides';
import { Job } from '../jobs/job';
import { dataFolder } from '../store/folders';
import { Store } from '../store/store';
import { compareFolders } from '../sync/compare';
import { requireWritable, syncOperation } from '../sync/run-sync';
import { unattendedJob } from '../operations/recorded';
import { supplyPasswords } from './archive-password';
import { exitStatus, printMessage } from './command';
import { conclude, printProblems } from './left-undone';
import { runInTerminal } from './terminal-job';

async function compare(options: CompareOptions, password?: string): Promise<Comparison | undefined> {
  let comparison: Comparison | undefined;
  const run = async (job: Job) => void (comparison = await compareFolders(options, job));
  const job = new Job(1, { kind: 'compare', title: 'Comparing', run });
  supplyPasswords(job, password);
  const { status } = await runInTerminal(job);
  return status === 'cancelled' ? undefined : comparison;
}

/** Why the plan passes over a difference that the command was asked to remove, if it does. */
function obstacleTo({ left, right, newer, problem }: Difference, mirrors: boolean): string | undefined {
  if (problem !== undefined) return problem;
  if (!left || (newer === 'right' && !mirrors)) return undefined;
  if (left.kind === 'special') return `It is ${kindWords.special}, which has no content to copy.`;
  if (!right) return undefined;
  if (mirrors) return 'The folder in its way holds something that could not be read.';
  return left.kind === right.kind
    ? 'The two differ, but have the same date. --mirror overwrites it.'
    : `It is ${kindWords[left.kind]}, and ${kindWords[right.kind]} has its name in TO. --mirror replaces that.`;
}

function obstaclesIn(comparison: Comparison, plan: Plan, mode: SyncMode): JobProblem[] {
  return comparison.differences.flatMap((difference, row) => {
    if (plan[row]) return [];
    if (mode === 'both') {
      const path = pathBelow(comparison[difference.left ? 'left' : 'right'], difference.path);
      return [
        {
          path,
          reason: difference.problem ?? `${describeDifference(difference)}, and it was left as it is.`,
        },
      ];
    }
    const reason = obstacleTo(difference, mode === 'mirror-right');
    return reason === undefined ? [] : [{ path: pathBelow(comparison.left, difference.path), reason }];
  });
}

function printPlan(comparison: Comparison, plan: Plan, isBothWays: boolean): void {
  const { differences, places } = comparison;
  const removal = can(places?.right, 'address') ? 'trash' : 'delete';
  const lines = differences.flatMap((difference, row) => {
    const effect = effectOf(difference, plan[row]);
    const slash = (difference.left ?? difference.right)?.kind === 'folder' ? sep : '';
    const arrow = !isBothWays ? '' : plan[row] === 'left' ? '<- ' : '-> ';
    return effect === 'none'
      ? []
      : [
          `${(effect === 'trash' ? removal : effect).padEnd(9)} ${arrow}${printable(difference.path)}${slash}\n`,
        ];
  });
  process.stdout.write(lines.join(''));
  const { left, right, trash } = totalsOf(differences, plan);
  printMessage(
    `Would copy ${plural(left.count + right.count, 'item')} (${formatBytes(left.bytes + right.bytes)}) and ${removal} ${formatCount(trash.count)}; ${describeUnlisted(comparison)}.`,
  );
}

/** Without --backup, a mirror on Windows and macOS removes nothing. */
const noTrash = () => Promise.reject(new Error('it is out of the reach of the command line.'));

async function recycle(path: string): Promise<void> {
  try {
    system().recycle(path);
  } catch (error) {
    throw new UserError(codeOf(error), `${reasonOf(error)}.`, path);
  }
}

function syncJob(comparison: Comparison, plan: Plan, backsUp: boolean, isTold: boolean): Job {
  const systemTrash = process.platform === 'linux' ? undefined : backsUp ? recycle : noTrash;
  const { deed, ...operation } = syncOperation({ comparison, plan, verify: false, systemTrash, isTold });
  return unattendedJob(deed, { conflict: 'skip', 'no-trash': 'skip' }, backsUp, () => operation);
}

/** A saved job, turned so that whatever goes one way goes to the right. Throws a UserError if there is none. */
export function savedJob(name: string): SyncPair {
  const { jobs } = new Store(dataFolder(), printMessage).read('sync-jobs');
  const job = jobNamed(jobs, name);
  if (job) return job.mode.endsWith('left') ? turned(job) : job;
  const known =
    jobs.length > 0
      ? `The jobs are: ${jobs.map((each) => `“${each.name}”`).join(', ')}.`
      : 'Save one in the sync view of the window.';
  throw new UserError('bad-input', `There is no sync job named “${name}”. ${known}`);
}

interface Syncing extends Record<'isJob' | 'isDryRun' | 'backsUp' | 'isTold', boolean> {
  /** TO was given without a slash at its end. */
  readonly isBare: boolean;
  readonly password?: string;
}

/** Resolves to the exit status. */
export async function syncFolders(
  { mode, ...pair }: SyncPair,
  { isJob, isDryRun, backsUp, isTold, isBare, password }: Syncing,
): Promise<number> {
  // A slip must not rewrite an archive.
  const target = resolveInside(pair.right);
  if (isBare && 'location' in target && target.location.inner === '')
    throw new UserError(
      'not-a-folder',
      `${pair.right} is not a folder. To sync into the archive, end its name with a slash.`,
      pair.right,
    );
  // A job's folders were there when it was saved, so one that is missing is a disk that is not mounted.
  const comparison = await compare(isJob ? pair : { ...pair, by: 'close-dates', makesRight: true }, password);
  if (!comparison) {
    printMessage('Cancelled. Nothing was changed.');
    return exitStatus.incomplete;
  }
  const plan = planFor(comparison.differences, mode);
  requireWritable(comparison, plan);
  if (isJob && emptySideOf(comparison) === 'left' && totalsOf(comparison.differences, plan).trash.count > 0)
    throw new UserError(
      'not-found',
      `No file was found in ${pair.left}. Is its disk connected? Nothing was changed.`,
    );
  const obstacles = obstaclesIn(comparison, plan, mode);
  printProblems(obstacles);
  if (isDryRun) {
    printPlan(comparison, plan, mode === 'both');
    return exitStatus.success;
  }
  const job = syncJob(comparison, plan, backsUp, isTold);
  supplyPasswords(job, password);
  const ended = await runInTerminal(job);
  printProblems(job.problems);
  if (
    !isTold &&
    comparison.places?.right === 'server' &&
    totalsOf(comparison.differences, plan).trash.count > 0
  )
    printMessage('Add --no-trash to delete on the server for good.');
  return conclude(ended, 'synced', obstacles.length);
}
