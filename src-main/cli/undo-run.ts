import { UserError } from '@shared/failure';
import { countsOf } from '@shared/history/effects';
import { standingWords } from '@shared/history/rows';
import { formatDateTime, plural, printable } from '@shared/text/format';
import { lowerFirst } from '@shared/transfer/phrases';
import { nextToUndo, rowOf } from '../history/line';
import { titleOfEntry } from '../history/refusals';
import { Revisions } from '../history/revisions';
import { Job } from '../jobs/job';
import { Journal } from '../journal/journal';
import { Ledger } from '../operations/ledger';
import { withThreads } from '../operations/threads';
import { exitStatus, printMessage } from './command';
import { printProblems } from './left-undone';
import { runInTerminal } from './terminal-job';

const journal = new Journal();

function nothingToUndo(): number {
  printMessage('There is nothing to undo.');
  return exitStatus.incomplete;
}

export function listOperations(): number {
  const lines = journal.list().map((entry) => {
    const { doneMs, standing, isPassed, title } = rowOf(entry);
    const state = isPassed && standing === 'stands' ? 'Skipped' : standingWords[standing];
    return `${formatDateTime(doneMs)}  ${state.toLowerCase().padEnd(13)}  ${printable(title)}\n`;
  });
  process.stdout.write(lines.join(''));
  return exitStatus.success;
}

export async function skipLast(): Promise<number> {
  const entry = nextToUndo(await journal.listOnceKnown());
  if (!entry) return nothingToUndo();
  const what = printable(lowerFirst(titleOfEntry(entry)));
  if (entry.standing === 'running') throw new UserError('busy', `Cannot skip ${what}: it is still running.`);
  journal.pass(entry);
  process.stdout.write(`Left as it is: ${what}\n`);
  return exitStatus.success;
}

export async function undoLast(): Promise<number> {
  const entry = nextToUndo(await journal.listOnceKnown());
  if (!entry) return nothingToUndo();
  const what = printable(lowerFirst(titleOfEntry(entry)));
  let counts = countsOf([]);
  const job = new Job(1, {
    kind: 'undo',
    title: 'Undoing',
    run(self) {
      const ledger = new Ledger(self, { error: 'skip' });
      return withThreads(ledger, async (run) => {
        counts = countsOf(await new Revisions(journal, entry.id, { ledger, run }).undo());
      });
    },
  });
  const { status, notes } = await runInTerminal(job).catch((error: unknown) => {
    if (!(error instanceof UserError)) throw error;
    const advice =
      entry.standing === 'running' ? '' : '\ntwindeck undo --skip leaves it and goes further back.';
    throw new UserError(error.code, `Cannot undo ${what}. ${error.message}${advice}`);
  });
  printProblems(job.problems);
  for (const note of notes) printMessage(printable(`Note: ${note}`));
  if (status !== 'done') {
    printMessage(`Part of ${what} still stands. Run twindeck undo again for the rest.`);
    return exitStatus.incomplete;
  }
  const [overwritten = 0, deleted = 0] = [counts.get('replaced'), counts.get('deleted')];
  const remaining = [
    overwritten > 0 && `${plural(overwritten, 'file')} overwritten without --backup cannot be brought back.`,
    deleted > 0 && `${plural(deleted, 'item')} deleted permanently cannot be brought back.`,
    journal.find(entry.id)?.state?.flaw && 'Part of its record is missing, so some of its changes may stay.',
  ].filter((line) => typeof line === 'string');
  process.stdout.write(`Undone: ${what}\n`);
  remaining.forEach(printMessage);
  return remaining.length > 0 ? exitStatus.incomplete : exitStatus.success;
}
