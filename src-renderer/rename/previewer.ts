import type { Reply } from '@shared/failure';
import type { Plan, Survey } from '@shared/rename/plan';
import type { Rule } from '@shared/rename/rule';
import type { Task } from './preview.worker';

/** A rule that has been edited since gets this long to finish, which is cheaper than a new thread. */
const outdatedMs = 500;
const leastPatienceMs = 5000;
const patienceMsPerItem = 0.1;

export type Preview = { readonly rule: Rule; readonly survey: Survey } & (
  { readonly plan: Plan; readonly error?: undefined } | { readonly plan?: undefined; readonly error: string }
);

/** Previews one rule at a time. Of those that arrive meanwhile, only the newest is kept. */
export class Previewer {
  private worker: Worker | undefined;
  private running: Rule | undefined;
  private waiting: Rule | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly survey: Survey,
    private readonly show: (preview: Preview) => void,
  ) {}

  preview(rule: Rule): void {
    if (!this.running) return this.start(rule);
    if (!this.waiting) this.stopAfter(outdatedMs, () => this.next());
    this.waiting = rule;
  }

  stop(): void {
    clearTimeout(this.timer);
    this.worker?.terminate();
    this.worker = undefined;
  }

  private start(rule: Rule): void {
    const { survey } = this;
    const task: Task = this.worker ? { rule } : { rule, survey };
    const finish = (outcome: { plan: Plan } | { error: string }) => {
      this.show({ rule, survey, ...outcome });
      this.next();
    };
    this.running = rule;
    this.worker ??= new Worker(new URL('./preview.worker.ts', import.meta.url), { type: 'module' });
    this.worker.onmessage = ({ data }: MessageEvent<Reply<Plan>>) =>
      finish(data.ok ? { plan: data.value } : { error: data.error.message });
    this.worker.onerror = (event) => {
      this.stop();
      finish({ error: `The preview stopped. ${event.message ?? ''}` });
    };
    this.worker.postMessage(task);
    if (rule.isRegex)
      this.stopAfter(leastPatienceMs + patienceMsPerItem * survey.items.length, () =>
        finish({
          error: 'The regular expression takes too long. Avoid a repeat inside a repeat, as in (a+)+.',
        }),
      );
  }

  private next(): void {
    clearTimeout(this.timer);
    const rule = this.waiting;
    this.running = this.waiting = undefined;
    if (rule) this.start(rule);
  }

  private stopAfter(delayMs: number, afterwards: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.stop();
      afterwards();
    }, delayMs);
  }
}
