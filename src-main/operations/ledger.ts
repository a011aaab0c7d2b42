import { journalLimits } from '@shared/history/rows';
import type { Answer, Question } from '@shared/jobs/questions';
import type { Change } from '@shared/transfer/changes';
import { itemCount } from '@shared/transfer/copied-files';
import { describeShortfall } from '@shared/transfer/shortfalls';
import { type StandingAnswers, rememberAnswer, standingChoice } from '@shared/transfer/standing-answers';
import type { FirstCopy, Keeping } from '@workers/journal/intents';
import { markGaps } from '@workers/journal/step-log';
import type { Claims, Notes, Source } from '@workers/transfer/supervisor';
import type { Job } from '../jobs/job';
import { ClaimIndex } from './claims';

/** What one job has done and been told, kept in one place for all of its threads. */
export class Ledger {
  readonly changes: Change[] = [];
  isComplete = true;
  keeping: Keeping = {};

  /** The path that the user knows for one of the job's temporary copies. */
  shownPath = (path: string) => path;

  private readonly claims = new ClaimIndex();
  private readonly firstCopies = new Map<string, FirstCopy>();
  private itemCount = 0;
  private lastQuestion: Promise<unknown> = Promise.resolve();

  constructor(
    readonly job: Job,
    readonly standing: StandingAnswers = {},
  ) {}

  claimSources(sources: readonly Source[]): void {
    this.claims.addSources(sources);
  }

  claimsOn(entry: Source): Claims {
    return this.claims.claimsOn(entry);
  }

  firstCopyOf(identity: string): FirstCopy | undefined {
    return this.firstCopies.get(identity);
  }

  receive({ changes = [], problems = [], shortfalls = [], firstCopies = [] }: Partial<Notes>): void {
    for (const problem of problems) this.job.report({ ...problem, path: this.shownPath(problem.path) });
    for (const note of shortfalls) this.job.note(note.shortfall, describeShortfall(note));
    for (const copy of firstCopies) this.firstCopies.set(copy.identity, copy);
    for (const change of changes) {
      this.claims.add(change);
      if ((this.itemCount += itemCount(change)) <= journalLimits.filesOfOne)
        this.changes.push(this.told(change));
      else this.overflow();
    }
  }

  /** For a job that goes on from an interrupted one, and must not overwrite what that has put in place. */
  takeOver(changes: readonly Change[], firstCopies: readonly FirstCopy[]): void {
    for (const change of changes) this.claims.add(change);
    this.receive({ firstCopies: [...firstCopies] });
  }

  /** An operation of this size cannot be undone, so its steps would only fill the disk. */
  private overflow(): void {
    const { stepsFile } = this.keeping;
    if (stepsFile) markGaps(stepsFile);
    this.keeping = { ...this.keeping, stepsFile: undefined };
    this.isComplete = false;
  }

  private told(change: Change): Change {
    return change.kind === 'on-server' && change.source
      ? { ...change, source: this.shownPath(change.source) }
      : change;
  }

  private shown(question: Question): Question {
    return question.kind === 'conflict'
      ? { ...question, incoming: { ...question.incoming, path: this.shownPath(question.incoming.path) } }
      : { ...question, path: this.shownPath(question.path) };
  }

  /** One at a time, so that an answer "for all" also settles what another thread is waiting to ask. */
  ask(question: Question): Promise<Answer> {
    const answer = this.lastQuestion.then(async () => {
      const choice = standingChoice(this.standing, question);
      if (choice) return { choice, forAll: false };
      const given = await this.job.ask(this.shown(question));
      rememberAnswer(this.standing, question, given);
      return given;
    });
    this.lastQuestion = answer;
    return answer;
  }
}
