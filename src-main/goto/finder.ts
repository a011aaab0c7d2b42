// The names from their loading until they are let go, and the walks that keep them up to date.
import { failureOf } from '@shared/failure';
import { type Coverage, type Matches, maxNames } from '@shared/goto/rows';
import type { JobProblem } from '@shared/jobs/job';
import { withSeparator } from '@workers/disk/walk';
import type { Outlook } from '@workers/goto/names';
import { askAbout } from '../helpers/patience';
import { Keeper } from './keeper';
import { walk } from './walk';

const maxListedProblems = 1000;
/** Fewer names than this are walked at every opening; more, only after a rest. */
const quickNames = 100_000;
const restMs = 60_000;

export class Finder {
  coverage: Coverage = { nameCount: 0, isWalking: false, isCut: false, skippedCount: 0 };
  problems: JobProblem[] = [];
  private readonly life = new AbortController();
  private readonly keeper = new Keeper(this.life.signal);
  private readonly loaded: Promise<number>;
  private roots: readonly string[] = [];
  private walkedAtMs = -Infinity;
  private wantsWalk = false;

  constructor(
    file: string,
    private readonly home: string,
    private readonly onChange: (coverage: Coverage) => void,
  ) {
    this.loaded = this.keeper.ask('load', { file, home });
  }

  async open(roots: readonly string[], outlook: Outlook): Promise<void> {
    const [nameCount] = await Promise.all([this.loaded, this.keeper.ask('lookFrom', outlook)]);
    if (this.roots.length === 0) this.coverage = { ...this.coverage, nameCount };
    const areSame = roots.join('\0') === this.roots.join('\0');
    const isRested = !this.coverage.isWalking && performance.now() > this.walkedAtMs + restMs;
    this.roots = roots;
    if (!areSame || isRested || this.coverage.nameCount < quickNames) this.refresh();
    if (this.coverage.nameCount >= quickNames) void this.relist(outlook.near);
  }

  search(search: { text: string; limit: number }): Promise<Matches> {
    return this.keeper.ask('search', search);
  }

  /** Walks now, or once more after the walk that is under way. */
  refresh(): void {
    this.wantsWalk = true;
    if (!this.coverage.isWalking) void this.keepWalking();
  }

  stop(): Promise<void> {
    this.life.abort();
    return this.keeper.stop();
  }

  private change(changes: Partial<Coverage>): void {
    this.coverage = { ...this.coverage, ...changes };
    if (!this.life.signal.aborted) this.onChange(this.coverage);
  }

  /** A block arrives as part of a larger message, so it is copied out. */
  private readonly add = async (block: Uint8Array) =>
    this.change({ nameCount: await this.keeper.ask('add', new Uint8Array(block).buffer) });

  /** What is new in the folder on show need not wait for a long walk. */
  private async relist(folder: string): Promise<void> {
    const { home, roots } = this;
    if (!roots.some((root) => withSeparator(folder).startsWith(withSeparator(root)))) return;
    await askAbout(folder, 'listFolders', { folders: [folder], home, roots })
      .then(({ block }) => this.add(block))
      // The walk meets the same trouble, and reports it.
      .catch(() => {});
  }

  private async keepWalking(): Promise<void> {
    this.change({ isWalking: true, trouble: undefined });
    try {
      while (this.wantsWalk) await this.walkOnce();
    } catch (error) {
      this.change({ trouble: failureOf(error).message });
    }
    this.walkedAtMs = performance.now();
    this.change({ isWalking: false });
  }

  private async walkOnce(): Promise<void> {
    const { keeper, home, roots } = this;
    this.wantsWalk = false;
    this.problems = [];
    this.change({ skippedCount: 0 });
    await keeper.ask('beginWalk');
    const isCut = await walk({
      home,
      roots,
      maxNames,
      signal: this.life.signal,
      onBlock: this.add,
      onProblem: (problem) => {
        if (this.problems.length < maxListedProblems) this.problems.push(problem);
        this.change({ skippedCount: this.coverage.skippedCount + 1 });
      },
    });
    this.change({ isCut, nameCount: await keeper.ask('endWalk') });
    await keeper.ask('save');
  }
}
