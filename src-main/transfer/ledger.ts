import type { Answer, Question } from '@shared/jobs/questions';
import type { Change } from '@shared/transfer/changes';
import { type CopiedFiles, filesIn, itemCount } from '@shared/transfer/copied-files';
import { type StandingAnswers, rememberAnswer, standingChoice } from '@shared/transfer/standing-answers';
import type { Claim, Notes } from '@workers/transfer/supervisor';
import type { Job } from '../jobs/job';

/** An operation with more changes than this cannot be undone. */
export const maxChangesKept = 500_000;

/** What one job has done and been told, kept in one place for all of its threads. */
export class Ledger {
  readonly changes: Change[] = [];
  isComplete = true;

  private readonly claims = new Map<string, Claim>();
  private readonly unclaimed: CopiedFiles[] = [];
  private itemCount = 0;
  private lastQuestion: Promise<unknown> = Promise.resolve();

  constructor(
    readonly job: Job,
    readonly standing: StandingAnswers = {},
  ) {}

  claimSources(identities: readonly string[]): void {
    for (const identity of identities) this.claims.set(identity, 'source');
  }

  claimOn(identity: string): Claim {
    // Most copies meet no conflict, and never get here.
    for (const change of this.unclaimed.splice(0))
      for (const file of filesIn(change)) this.claims.set(file.identity, 'placed');
    // Some network disks give every file the number 0.
    return identity.endsWith(':0') ? undefined : this.claims.get(identity);
  }

  receive({ changes, problems }: Notes): void {
    for (const problem of problems) this.job.report(problem);
    for (const change of changes) {
      if ('identity' in change) this.claims.set(change.identity, 'placed');
      if (change.kind === 'copied-files') this.unclaimed.push(change);
      if ((this.itemCount += itemCount(change)) <= maxChangesKept) this.changes.push(change);
      else this.isComplete = false;
    }
  }

  /** One at a time, so that an answer "for all" also settles what another thread is waiting to ask. */
  ask(question: Question): Promise<Answer> {
    const answer = this.lastQuestion.then(async () => {
      const choice = standingChoice(this.standing, question);
      if (choice) return { choice, forAll: false };
      const given = await this.job.ask(question);
      rememberAnswer(this.standing, question, given);
      return given;
    });
    this.lastQuestion = answer;
    return answer;
  }
}
