// The engine is plain synchronous code on a worker thread. This is its line to the job that it works for.
import { UserError } from '@shared/failure';
import { CancelledError, type JobControl } from '@shared/jobs/control';
import { type JobProblem, cancelledReason } from '@shared/jobs/job';
import type { ProgressCounters } from '@shared/jobs/progress-counters';
import type { Answer, Choice, Question } from '@shared/jobs/questions';
import type { Change } from '@shared/transfer/changes';
import type { Shortfall, ShortfallNote } from '@shared/transfer/shortfalls';
import { type StandingAnswers, rememberAnswer, standingChoice } from '@shared/transfer/standing-answers';
import { ifPossible, reasonOf } from '../disk/errors';
import type { OnShortfall } from '../disk/extended';
import { isSameEntry } from '../disk/identity';
import { type Stats, follow, identityOf } from '../disk/inspect';
import type { FirstCopy, Intent, Keeping } from '../journal/intents';
import { StepLog } from '../journal/step-log';

export interface Notes {
  readonly changes: Change[];
  readonly problems: JobProblem[];
  readonly shortfalls: ShortfallNote[];
  readonly firstCopies: FirstCopy[];
}

const noNotes = (): Notes => ({ changes: [], problems: [], shortfalls: [], firstCopies: [] });

/** A job's interest in a file: it has yet to take it, or it put it there. */
export type Claim = 'source' | 'placed' | undefined;

/** An entry that the job has yet to take. */
export interface Source {
  readonly path: string;
  readonly identity: string;
}

/** What a job knows about an entry: by its identity, or else the paths that may be other spellings of it. */
export interface Claims {
  readonly claim: Claim;
  readonly namesakes: readonly { readonly path: string; readonly claim: Claim }[];
}

/** All but the first block until the job has replied. */
export interface JobLink {
  deliver(notes: Notes): void;
  ask(question: Question): Answer;
  claimsOn(entry: Source): Claims;
  firstCopyOf(identity: string): FirstCopy | undefined;
}

const notesPerDelivery = 512;

export class Supervisor {
  /** How many things this task has listed as left undone. */
  reportCount = 0;
  private notes = noNotes();
  private readonly noted = new Set<Shortfall>();
  private readonly log?: StepLog;
  private lastFolder?: string;

  constructor(
    readonly control: JobControl,
    readonly progress: ProgressCounters,
    readonly standing: StandingAnswers,
    private readonly link: JobLink,
    readonly keeping: Keeping = {},
  ) {
    const { stepsFile } = keeping;
    if (stepsFile) this.log = new StepLog(stepsFile, () => this.note('journal', stepsFile));
  }

  /** Does `act`, having told the journal what is to come of it. `act` gives false, or throws, if nothing did. */
  step<T>(intents: Intent | readonly Intent[], act: () => T): T {
    return this.log ? this.log.step('kind' in intents ? [intents] : intents, act) : act();
  }

  /** A step that is a whole change by itself. */
  change<T>(change: Change, act: () => T): T {
    const result = this.step(change, act);
    if (result !== false) this.record(change);
    return result;
  }

  /** Tells the journal something that only a recovery needs. With `isVital`, it outlasts a power cut. */
  mention(intent: Intent, isVital = false): void {
    this.step(intent, () => true);
    if (isVital) this.log?.flush();
  }

  /** Comes before any temporary file is made in the folder. */
  writeIn(folder: string): void {
    if (!this.log || folder === this.lastFolder) return;
    const device =
      this.lastFolder === undefined ? ifPossible(() => follow(folder))?.dev.toString() : undefined;
    this.mention({ kind: 'writing', folder, device });
    this.lastFolder = folder;
  }

  /** Ends the task. */
  close(): void {
    this.log?.close();
    this.deliverNotes();
  }

  record(change: Change): void {
    if (this.notes.changes.push(change) >= notesPerDelivery) this.deliverNotes();
  }

  /** Lists something as left undone. */
  report(path: string, reason: string): void {
    this.reportCount++;
    if (this.notes.problems.push({ path, reason }) >= notesPerDelivery) this.deliverNotes();
  }

  /** Tells what the target could not keep of a file that did arrive. */
  note(shortfall: Shortfall, path: string): void {
    if (!this.noted.has(shortfall)) this.notes.shortfalls.push({ shortfall, path });
    this.noted.add(shortfall);
  }

  notingFor(path: string): OnShortfall {
    return (shortfall) => this.note(shortfall, path);
  }

  noteFirstCopy(copy: FirstCopy): void {
    this.mention({ kind: 'first-copy', ...copy });
    this.notes.firstCopies.push(copy);
  }

  deliverNotes(): void {
    const { notes } = this;
    if (Object.values(notes).every((list: unknown[]) => list.length === 0)) return;
    this.notes = noNotes();
    this.link.deliver(notes);
  }

  claimOn(path: string, stats: Stats): Claim {
    this.deliverNotes();
    const { claim, namesakes } = this.link.claimsOn({ path, identity: identityOf(stats) });
    return claim ?? namesakes.find((other) => isSameEntry(path, other.path))?.claim;
  }

  firstCopyOf(identity: string): FirstCopy | undefined {
    this.deliverNotes();
    return this.link.firstCopyOf(identity);
  }

  ask(question: Question): Choice {
    const standing = standingChoice(this.standing, question);
    if (standing) return standing;
    this.log?.settle();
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
