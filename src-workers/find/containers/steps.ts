import type { Step } from './protocol';

const stepMs = 40;
const hitBudgetBytes = 1_000_000;

/** The reader's end of one request: gathers news, and holds the work up until the next step is asked for. */
export class Steps {
  news: Step = { hits: [], problems: [], scans: 0, cachedBytes: 0, fractionDone: 0, isLast: false };
  /** Time spent working, as opposed to waiting to be asked. */
  private workedMs = 0;
  private askedAt = 0;
  private answer: ((step: Step) => void) | undefined;
  private resume: (() => void) | undefined;

  get elapsedMs(): number {
    return this.workedMs + (this.answer ? performance.now() - this.askedAt : 0);
  }

  next(): Promise<Step> {
    return new Promise((answer) => {
      [this.answer, this.askedAt] = [answer, performance.now()];
      if (this.news.isLast) this.send();
      this.resume?.();
      this.resume = undefined;
    });
  }

  /** Shows that the work goes on, from a place where it cannot wait. */
  beat(): void {
    if (performance.now() - this.askedAt > stepMs) this.send();
  }

  checkpoint(): Promise<void> | undefined {
    const hitBytes = this.news.hits.reduce((sum, { text }) => sum + text.length + 1000, 0);
    if (hitBytes > hitBudgetBytes) this.send();
    else this.beat();
    return this.answer ? undefined : this.asked();
  }

  /** Resolves once the main thread has had the news so far. */
  async flush(): Promise<void> {
    if (!this.answer) await this.asked();
    this.send();
    await this.asked();
  }

  finish(): void {
    this.news.isLast = true;
    this.send();
  }

  private asked(): Promise<void> {
    const earlier = this.resume;
    return new Promise((resolve) => {
      this.resume = () => {
        earlier?.();
        resolve();
      };
    });
  }

  private send(): void {
    if (!this.answer) return;
    this.workedMs = this.elapsedMs;
    this.answer(this.news);
    this.answer = undefined;
    this.news = { ...this.news, hits: [], problems: [], scans: 0, cachedBytes: 0 };
  }
}
