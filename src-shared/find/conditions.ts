import type { TextQuery } from './matcher';

/** Whether a file counts, by which of a search's terms it holds. Each term is a bit, in the order of `compileTerms`. */
export class Conditions {
  readonly all: number;
  /** Those whose lines are hits. */
  readonly shown: number;
  /** The whole file has to be seen before any of its hits counts. */
  readonly needsSurvey: boolean;

  private readonly required: number;
  private readonly forbidden: number;

  constructor(
    private readonly query: Pick<TextQuery, 'mode' | 'and' | 'not'>,
    termCount: number,
  ) {
    const { mode, and = [], not = [] } = query;
    const first = (count: number) => 2 ** count - 1;
    const own = first(termCount - and.length - not.length);
    this.all = first(termCount);
    this.shown = mode === 'none' ? 0 : own;
    this.required = (first(termCount - not.length) & ~own) | (mode === 'all' ? own : 0);
    this.forbidden = (this.all & ~first(termCount - not.length)) | (mode === 'none' ? own : 0);
    this.needsSurvey = (this.required | this.forbidden) !== 0;
  }

  /** Whether the rest of the file cannot change the verdict. */
  isSettled(found: number): boolean {
    return this.forbidden === 0 ? this.verdictOn(found) !== undefined : (found & this.forbidden) !== 0;
  }

  /** Whether a file can be listed if it holds at most these terms. */
  mayCount(held: number): boolean {
    return this.verdictOn(held & ~this.forbidden) !== undefined;
  }

  /** What is listed of a file that holds these terms and no others. */
  verdictOn(found: number): 'hits' | 'name' | undefined {
    if ((found & this.forbidden) !== 0 || (found & this.required) !== this.required) return undefined;
    if (this.query.mode === 'none') return 'name';
    return (found & this.shown) !== 0 ? 'hits' : undefined;
  }
}
