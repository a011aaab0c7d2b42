import { type JobProblem, type JobSnapshot, isLeftByCancel } from '@shared/jobs/job';
import { formatBytes, formatCount, plural, printable } from '@shared/text/format';
import { exitStatus, printMessage } from './command';

export function printProblems(problems: readonly JobProblem[]): void {
  for (const problem of problems)
    if (!isLeftByCancel(problem)) printMessage(printable(`${problem.path}: ${problem.reason}`));
}

/** Gives the exit status, and sums up a job that left anything undone. `earlierCount` were left before it began. */
export function conclude(
  { kind, status, progress, problemCount, notes }: JobSnapshot,
  verb: 'copied' | 'moved' | 'synced' | 'packed' | 'unpacked',
  earlierCount = 0,
): number {
  for (const note of notes) printMessage(printable(`Note: ${note}`));
  if (status === 'done' && earlierCount === 0) return exitStatus.success;
  // Unpacking counts the bytes that it has read, not those that arrived.
  const size = kind === 'unpack' ? '' : ` (${formatBytes(progress.bytesDone)})`;
  const done = `${plural(progress.filesDone, 'item')}${size} ${verb}`;
  // One problem can stand for a whole folder that a cancel left.
  const leftCount = Math.max(
    problemCount,
    status === 'cancelled' ? progress.filesTotal - progress.filesDone : 0,
  );
  printMessage(
    `${status === 'cancelled' ? 'Cancelled. ' : ''}${done}; ${formatCount(leftCount + earlierCount)} left undone.`,
  );
  return exitStatus.incomplete;
}
