// Runs an operation under the journal's eye, for the window and the command line alike.
import { type Deed, jobKindFor, titleOf } from '@shared/history/deed';
import { journalLimits } from '@shared/history/rows';
import type { StandingAnswers } from '@shared/transfer/standing-answers';
import { Job } from '../jobs/job';
import { Journal } from '../journal/journal';
import type { Turn } from '../journal/turn';
import { Ledger } from './ledger';
import type { Instruction, Order } from './orders';
import { homeTrash } from './run-trash';
import { type RunTask, withThreads } from './threads';

export interface Operation<T = void> {
  readonly deed: Deed;
  /** What it reads or writes, with everything below. */
  readonly paths: readonly string[];
  /** Without these it cannot be finished after a crash, only taken back. */
  readonly orders?: readonly Order[];
  work(run: RunTask, ledger: Ledger): Promise<T>;
}

/** Where overwritten files go. Only the freedesktop.org trash can be restored from. */
export const backupFor = (backsUp: boolean) =>
  backsUp ? { homeTrash: process.platform === 'linux' ? homeTrash() : undefined } : undefined;

export function keepIn(turn: Turn, ledger: Ledger, backsUp: boolean): void {
  ledger.keeping = { ...turn.keeping, backup: backupFor(backsUp) };
}

export function noteIfUnsaved({ isSaved }: Turn, journal: Journal, { job }: Ledger): void {
  if (isSaved) return;
  const sentence = `The journal in ${journal.folder} could not be written, so this cannot be undone after Twindeck ends.`;
  job.note('journal', sentence);
}

const isTooLong = (order: Order) =>
  order.kind === 'sync' && order.work.files.length + order.work.removals.length > journalLimits.filesOfOne;

export async function record<T>(
  journal: Journal,
  operation: Operation<T>,
  ledger: Ledger,
  { backsUp, isFromWindow }: { backsUp: boolean; isFromWindow: boolean },
): Promise<T> {
  const orders = operation.orders?.some(isTooLong) ? undefined : operation.orders;
  const turn = journal.begin(operation.deed, isFromWindow);
  const instructions = orders?.map((order): Instruction => ({ order, answers: ledger.standing, backsUp }));
  try {
    // The threads start meanwhile.
    return await withThreads(ledger, async (run) => {
      await Promise.all([turn.write('paths', operation.paths), instructions && turn.instruct(instructions)]);
      keepIn(turn, ledger, backsUp);
      return operation.work(run, ledger);
    });
  } finally {
    if (ledger.changes.length === 0) await journal.remove(turn.place);
    else {
      const { standing, itemCount } = await turn.stand(ledger.isComplete ? ledger.changes : []);
      const flaw = ledger.isComplete ? undefined : 'too-many';
      turn.end({
        ...turn.ifKilled,
        interrupted: undefined,
        steps: undefined,
        standing,
        made: standing,
        itemCount,
        flaw,
      });
      noteIfUnsaved(turn, journal, ledger);
      await journal.prune();
    }
  }
}

/** A job outside the app's queue, with nobody to ask: each kind of question has its answer. */
export function unattendedJob(
  deed: Deed,
  answers: StandingAnswers,
  backsUp: boolean,
  plan: (run: RunTask) => Omit<Operation, 'deed'> | Promise<Omit<Operation, 'deed'>>,
): Job {
  return new Job(1, {
    kind: jobKindFor(deed),
    title: titleOf(deed),
    async run(job) {
      const ledger = new Ledger(job, { error: 'skip', obstacle: 'skip', 'no-backup': 'skip', ...answers });
      const operation = { deed, ...(await withThreads(ledger, async (run) => plan(run))) };
      await record(new Journal(), operation, ledger, { backsUp, isFromWindow: false });
    },
  });
}
