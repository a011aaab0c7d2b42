import { EventEmitter, once } from 'node:events';
import { failureOf } from '@shared/failure';
import { CancelledError, JobControl } from '@shared/jobs/control';
import {
  type JobKind,
  type JobProblem,
  type JobSnapshot,
  type JobStatus,
  hasEnded,
  maxProblemsKept,
} from '@shared/jobs/job';
import { ProgressCounters } from '@shared/jobs/progress-counters';
import type { Answer, Question } from '@shared/jobs/questions';
import { Speedometer } from './speedometer';

export interface JobSpec {
  readonly kind: JobKind;
  readonly title: string;
  /** Jobs that share a lane run one after another, unless the earlier one is paused or waiting. */
  readonly lane?: string;
  /** Does the work. It must return, or throw, soon after the job is cancelled. */
  run(job: Job): Promise<void>;
}

interface OpenQuestion {
  readonly question: Question;
  readonly settle: (answer: Answer) => void;
}

/** A cancelled job that has not moved for this long is waiting for a disk that does not answer. */
const cancelPatienceMs = 4000;
const gaveUpNote =
  'The disk does not answer, so the job was given up. Nothing is lost; a hidden .part file may be left, which the next job there clears away.';

const cancelAnswer: Answer = { choice: 'cancel', forAll: false };

/** One search, copy, move and so on, in the app or on the command line. Emits 'change' when its status does. */
export class Job extends EventEmitter<{ change: []; problem: [JobProblem] }> {
  /** Workers get `control.buffer` and `progress.buffer`. */
  readonly control = new JobControl();
  readonly progress = new ProgressCounters();
  readonly problems: JobProblem[] = [];
  /** What made the job fail. */
  error: unknown;
  /** It counts as ended, but a thread of it is still stuck in a call. */
  isAbandoned = false;

  private phase: 'queued' | 'started' | 'ended' | 'failed' = 'queued';
  private problemCount = 0;
  private readonly questions: OpenQuestion[] = [];
  private readonly notes = new Map<string, string>();
  private readonly speedometer = new Speedometer();
  private readonly aborter = new AbortController();

  constructor(
    readonly id: number,
    readonly spec: JobSpec,
  ) {
    super();
    this.setMaxListeners(0);
  }

  get signal(): AbortSignal {
    return this.aborter.signal;
  }

  get status(): JobStatus {
    if (this.phase === 'failed') return 'failed';
    if (this.control.isCancelled) return this.phase === 'ended' ? 'cancelled' : 'cancelling';
    if (this.phase === 'ended') return this.problemCount > 0 ? 'done-with-errors' : 'done';
    if (this.questions.length > 0) return 'waiting';
    if (this.control.isPaused) return 'paused';
    return this.phase === 'queued' ? 'queued' : 'running';
  }

  start(): void {
    if (this.phase === 'queued') void this.run();
  }

  async ended(): Promise<JobSnapshot> {
    while (!hasEnded(this.status)) await once(this, 'change');
    return this.snapshot();
  }

  pause(): void {
    this.control.pause();
    this.changed();
  }

  resume(): void {
    this.control.resume();
    this.changed();
  }

  cancel(): void {
    if (hasEnded(this.status)) return;
    if (this.phase === 'queued') this.phase = 'ended';
    else if (!this.control.isCancelled) this.abandonIfStuck();
    this.control.cancel();
    this.aborter.abort(new CancelledError());
    for (const open of this.questions.splice(0)) open.settle(cancelAnswer);
    this.changed();
  }

  /** For work on the main thread: waits while paused, and throws once cancelled. */
  async checkpoint(): Promise<void> {
    while (this.control.isPaused) await once(this, 'change');
    this.signal.throwIfAborted();
  }

  /** Records something skipped or left undone. */
  report(problem: JobProblem): void {
    if (++this.problemCount <= maxProblemsKept) this.problems.push(problem);
    this.emit('problem', problem);
  }

  /** Something to say once for the job, which leaves its status alone. */
  note(topic: string, sentence: string): void {
    if (!this.notes.has(topic)) this.notes.set(topic, sentence);
  }

  /** Questions are shown one at a time, in the order asked. */
  ask(question: Question): Promise<Answer> {
    if (this.control.isCancelled) return Promise.resolve(cancelAnswer);
    return new Promise((settle) => {
      this.questions.push({ question, settle });
      this.changed();
    });
  }

  answer(answer: Answer): void {
    if (answer.choice === 'cancel') return this.cancel();
    this.questions.shift()?.settle(answer);
    this.changed();
  }

  snapshot(): JobSnapshot {
    const progress = this.progress.read();
    const bytesPerSecond = this.speedometer.bytesPerSecond(progress.bytesDone);
    const canEstimate = progress.totalIsFinal && bytesPerSecond > 0;
    return {
      id: this.id,
      kind: this.spec.kind,
      title: this.spec.title,
      status: this.status,
      progress,
      elapsedMs: this.speedometer.elapsedMs,
      bytesPerSecond,
      secondsLeft: canEstimate ? (progress.bytesTotal - progress.bytesDone) / bytesPerSecond : undefined,
      problemCount: this.problemCount,
      notes: [...this.notes.values()],
      question: this.questions[0]?.question,
      error: this.phase === 'failed' ? failureOf(this.error).message : undefined,
    };
  }

  private abandonIfStuck(): void {
    const reached = () => JSON.stringify([this.progress.read(), this.problemCount]);
    let [last, movedMs] = [reached(), performance.now()];
    const watch = setInterval(() => {
      if (reached() !== last) [last, movedMs] = [reached(), performance.now()];
      if (performance.now() - movedMs < cancelPatienceMs) return;
      this.isAbandoned = true;
      this.phase = 'ended';
      this.note('abandoned', gaveUpNote);
      this.changed();
    }, cancelPatienceMs / 16);
    void this.ended().then(() => clearInterval(watch));
  }

  private async run(): Promise<void> {
    this.phase = 'started';
    this.changed();
    try {
      await this.spec.run(this);
      this.phase = 'ended';
    } catch (error) {
      const wasCancel = this.control.isCancelled && failureOf(error).code === 'cancelled';
      this.phase = wasCancel ? 'ended' : 'failed';
      if (!wasCancel) this.error = error;
    }
    this.changed();
  }

  private changed(): void {
    this.speedometer.setRunning(this.status === 'running');
    this.emit('change');
  }
}
