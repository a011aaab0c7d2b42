import { sep } from 'node:path';
import type { JobProblem } from '@shared/jobs/job';
import type { Comparison, Difference } from '@shared/sync/comparison';
import { type Plan, effectOf, planFor, totalsOf } from '@shared/sync/plan';
import { formatBytes, formatCount, plural, printable } from '@shared/text/format';
import { kindWords } from '@shared/transfer/phrases';
import { childOf } from '@workers/disk/inspect';
import { Job } from '../jobs/job';
import { compareFolders } from '../sync/compare';
import { syncOperation } from '../sync/run-sync';
import { unattendedJob } from '../operations/recorded';
import { exitStatus, printMessage } from './command';
import { conclude, printProblems } from './left-undone';
import { runInTerminal } from './terminal-job';

async function compare(left: string, right: string): Promise<Comparison | undefined> {
  const options = { left, right, mask: '', toleranceSeconds: 2, ignoresHour: false, makesRight: true };
  let comparison: Comparison | undefined;
  const run = async (job: Job) =>
    void (comparison = await compareFolders({ ...options, by: 'close-dates' }, job));
  const { status } = await runInTerminal(new Job(1, { kind: 'compare', title: 'Comparing', run }));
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

function obstaclesIn({ left, differences }: Comparison, plan: Plan, mirrors: boolean): JobProblem[] {
  return differences.flatMap((difference, row) => {
    const reason = plan[row] ? undefined : obstacleTo(difference, mirrors);
    return reason === undefined ? [] : [{ path: childOf(left, difference.path), reason }];
  });
}

function printPlan({ differences, equalCount }: Comparison, plan: Plan): void {
  const lines = differences.flatMap((difference, row) => {
    const effect = effectOf(difference, plan[row]);
    const slash = (difference.left ?? difference.right)?.kind === 'folder' ? sep : '';
    return effect === 'none' ? [] : [`${effect.padEnd(9)} ${printable(difference.path)}${slash}\n`];
  });
  process.stdout.write(lines.join(''));
  const { right, trash } = totalsOf(differences, plan);
  printMessage(
    `Would copy ${plural(right.count, 'item')} (${formatBytes(right.bytes)}) and trash ${formatCount(trash.count)}; ${formatCount(equalCount)} equal.`,
  );
}

/** Only the app can reach the Recycle Bin and the Finder's trash. */
const noTrash = () => Promise.reject(new Error('it is out of the reach of the command line.'));

function syncJob(comparison: Comparison, plan: Plan, backsUp: boolean): Job {
  const systemTrash = process.platform === 'linux' ? undefined : noTrash;
  const { deed, ...operation } = syncOperation({ comparison, plan, verify: false, systemTrash });
  return unattendedJob(deed, { conflict: 'skip', 'no-trash': 'skip' }, backsUp, () => operation);
}

/** Resolves to the exit status. */
export async function syncFolders(
  from: string,
  to: string,
  { mirrors, isDryRun, backsUp }: { mirrors: boolean; isDryRun: boolean; backsUp: boolean },
): Promise<number> {
  const comparison = await compare(from, to);
  if (!comparison) {
    printMessage('Cancelled. Nothing was changed.');
    return exitStatus.incomplete;
  }
  const plan = planFor(comparison.differences, mirrors ? 'mirror-right' : 'update-right');
  const obstacles = obstaclesIn(comparison, plan, mirrors);
  printProblems(obstacles);
  if (isDryRun) {
    printPlan(comparison, plan);
    return exitStatus.success;
  }
  const job = syncJob(comparison, plan, backsUp);
  const ended = await runInTerminal(job);
  printProblems(job.problems);
  return conclude(ended, 'synced', obstacles.length);
}
