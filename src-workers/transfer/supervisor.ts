// The engine is plain synchronous code on a worker thread. This is its line to the job that it works for.
import { UserError } from '@shared/ipc/failure';
import { CancelledError, type JobControl } from '@shared/jobs/control';
import type { JobProblem } from '@shared/jobs/job';
import type { ProgressCounters } from '@shared/jobs/progress-counters';
import type { Answer, Choice, Question } from '@shared/jobs/questions';
import type { Change } from '@shared/transfer/changes';
import { type StandingAnswers, rememberAnswer, standingChoice } from '@shared/transfer/standing-answers';
import { reasonOf } from '../disk/errors';

export interface Notes {
  readonly changes: Change[];
  readonly problems: JobProblem[];
}

/** A job's interest in a file: it has yet to take it, or it put it there. */
export type Claim = 'source' | 'placed' | undefined;

/** The last two block until the job has replied. */
export interface JobLink {
  deliver(notes: Notes): void;
  ask(question: Question): Answer;
  claimOn(identity: string): Claim;
}

export const cancelledReason = 'Cancelled before this was done.';

const notesPerDelivery = 512;

export class Supervisor {
  private notes: Notes = { changes: [], problems: [] };

  constructor(
    readonly control: JobControl,
    readonly progress: ProgressCounters,
    readonly standing: StandingAnswers,
    private readonly link: JobLink,
  ) {}

  record(change: Change): void {
    if (this.notes.changes.push(change) >= notesPerDelivery) this.deliverNotes();
  }

  /** Lists something as left undone. */
  report(path: string, reason: string): void {
    if (this.notes.problems.push({ path, reason }) >= notesPerDelivery) this.deliverNotes();
  }

  deliverNotes(): void {
    const { notes } = this;
    if (notes.changes.length + notes.problems.length === 0) return;
    this.notes = { changes: [], problems: [] };
    this.link.deliver(notes);
  }

  claimOn(identity: string): Claim {
    this.deliverNotes();
    return this.link.claimOn(identity);
  }

  ask(question: Question): Choice {
    const standing = standingChoice(this.standing, question);
    if (standing) return standing;
    this.deliverNotes();
    const answer = this.link.ask(question);
    rememberAnswer(this.standing, question, answer);
    return answer.choice;
  }

  /**
   * Does `work`, again for as long as the user retries. If it is skipped or cancelled, `path` is reported and
   * the result is undefined. So a cancelled job runs through what remains, only to list it.
   */
  attempt<T>(action: string, path: string, work: () => T): T | undefined {
    if (this.control.isCancelled) return void this.report(path, cancelledReason);
    return this.insist(action, path, () => {
      this.control.checkpoint();
      return work();
    });
  }

  /** Like `attempt`, for the short finishing work that is due even after a cancel. */
  insist<T>(action: string, path: string, work: () => T): T | undefined {
    for (;;) {
      try {
        return work();
      } catch (error) {
        if (!this.asksToRetry(action, path, error)) return undefined;
      }
    }
  }

  /** Whether the user wants another try. If not, `path` has been reported. */
  asksToRetry(action: string, path: string, error: unknown): boolean {
    const message = error instanceof UserError ? error.message : `Could not ${action}: ${reasonOf(error)}.`;
    const isCancel = error instanceof CancelledError;
    if (!isCancel && this.ask({ kind: 'error', path, message }) === 'retry') return true;
    this.report(path, isCancel ? cancelledReason : message);
    return false;
  }

  /** Undefined if the user gives none. */
  askPassword(path: string, wasWrong: boolean): string | undefined {
    this.deliverNotes();
    return this.link.ask({ kind: 'password', path, wasWrong }).password;
  }
}
