// A search's hits, kept packed in the main process. The window asks for the few rows that it shows, so a
// million hits cost it nothing.
import { setImmediate } from 'node:timers/promises';
import { maxFilesKept, maxLinesKept, maxTextBytesKept } from '@shared/find/limits';
import { type Order, type ResultsSummary, type Row, shortPath } from '@shared/find/results';
import { pathInside } from '@shared/jobs/job';
import { foldCase } from '@shared/text/fold';
import { type HitBatch, type HitRun, isContext, matchCountOf, textOf } from '@workers/find/hits';
import { isReplaceable } from '../replace/targets';
import { FoundFile, type Piece } from './found-file';
import { Glancer } from './glancer';

const filterSliceMs = 8;

const fullPath = ({ path, entry }: HitRun) => pathInside(path, entry?.inside);
const keyOf = ({ path, entry }: HitRun) => (entry ? `${path}\0${entry.position.join()}` : path);

const byPath = (a: FoundFile, b: FoundFile) => (fullPath(a.first) < fullPath(b.first) ? -1 : 1);

/** Those without the figure come last, in either direction. */
const byGlance = (figure: 'sizeBytes' | 'modifiedMs', direction: 1 | -1) => (a: FoundFile, b: FoundFile) => {
  const [first, second] = [a.glance?.[figure], b.glance?.[figure]];
  if (first === undefined || second === undefined)
    return Number(first === undefined) - Number(second === undefined);
  return direction * (first - second) || byPath(a, b);
};

const glanceComparisons = {
  newest: byGlance('modifiedMs', -1),
  oldest: byGlance('modifiedMs', 1),
  largest: byGlance('sizeBytes', -1),
  smallest: byGlance('sizeBytes', 1),
};

const comparisons = {
  ...glanceComparisons,
  path: byPath,
  hits: (a: FoundFile, b: FoundFile) => b.shownHits - a.shownHits,
};

export class Results {
  private readonly counts = {
    revision: 0,
    matchedFiles: 0,
    matchedLines: 0,
    keptFiles: 0,
    keptLines: 0,
    shownLines: 0,
  };
  /** For a replace, the files that were only counted. */
  readonly unlisted: HitRun[] = [];
  keepsUnlisted = false;
  private keptTextBytes = 0;
  private readonly pieces: Piece[] = [];
  /** Only a file with text hits can gain more. */
  private readonly textFiles = new Map<string, FoundFile>();
  private startsCollapsed = false;

  private filter = '';
  private filtered = 0;
  private filtering: Promise<void> | undefined;
  private shown: FoundFile[] = [];
  /** The shown files in order, and the first row of each, followed by the number of rows. */
  private layout: { files: FoundFile[]; starts: Float64Array } | undefined;
  private sorted: FoundFile[] = [];
  private readonly glancer = new Glancer(() => this.changed(this.order in glanceComparisons));

  constructor(
    private readonly roots: readonly string[],
    private order: Order,
    private readonly onChange: () => void,
    private readonly limits = { maxFilesKept, maxLinesKept, maxTextBytesKept },
  ) {}

  get summary(): Omit<ResultsSummary, 'jobId' | 'query' | 'scans' | 'isIndexed' | 'ending'> {
    const { files, starts } = this.laidOut();
    return {
      ...this.counts,
      filter: this.filter,
      shownFiles: files.length,
      unsortedFiles: this.glancer.pendingCount,
      rowCount: starts[files.length] ?? 0,
    };
  }

  add(batch: HitBatch): void {
    const { counts, limits } = this;
    const hasRoom = this.keptTextBytes < limits.maxTextBytesKept;
    if (hasRoom) this.keptTextBytes += batch.text.length;
    for (const found of batch.runs) {
      counts.matchedFiles += Number(found.isFirst);
      counts.matchedLines += matchCountOf(batch, found);
      const roomForLines = limits.maxLinesKept - counts.keptLines;
      if (!hasRoom || roomForLines === 0 || counts.keptFiles === limits.maxFilesKept) {
        if (found.isFirst && this.keepsUnlisted) this.unlisted.push({ ...found, places: undefined });
        continue;
      }

      const run = found.hitCount > roomForLines ? { ...found, hitCount: roomForLines } : found;
      const file =
        (run.isFirst ? undefined : this.textFiles.get(keyOf(run))) ??
        new FoundFile(run, this.startsCollapsed);
      if (run.kind === 'text') this.textFiles.set(keyOf(run), file);
      const piece = { file, batch, run, shown: [] };
      file.pieces.push(piece);
      this.pieces.push(piece);
      counts.keptFiles += Number(run.isFirst);
      counts.keptLines += run.hitCount;
    }
    this.startFiltering();
  }

  /** Keeps the lines that hold `text`, and all of a file whose path does. */
  setFilter(text: string): void {
    this.filter = text;
    this.filtered = this.counts.shownLines = 0;
    for (const file of this.shown) {
      Object.assign(file, { isShown: false, shownHits: 0, shownLines: 0 });
      for (const piece of file.pieces) piece.shown = [];
    }
    this.shown = [];
    this.sorted = [];
    this.glancer.relax();
    this.startFiltering();
  }

  setOrder(order: Order): void {
    this.order = order;
    this.glancer.relax();
    if (order in glanceComparisons) for (const file of this.shown) this.glancer.fetchInTurn(file);
    this.changed();
  }

  /** For results that are replaced: no more sizes and dates are read. */
  abandon(): void {
    this.glancer.relax();
  }

  setCollapsed(row: number | undefined, isCollapsed: boolean): void {
    if (row === undefined) this.startsCollapsed = isCollapsed;
    const files = row === undefined ? this.pieces.map(({ file }) => file) : [this.fileAt(row)];
    for (const file of files) if (file) file.isCollapsed = isCollapsed;
    this.changed();
  }

  toggleTick(row: number): void {
    const [shown] = this.rows(row, 1);
    if (shown?.tick !== undefined)
      this.fileAt(row)?.toggleTick(shown.kind === 'line' ? shown.line : undefined);
    this.changed();
  }

  /** Waits until the filter and the order have been applied to everything found so far. */
  async shownFiles(): Promise<readonly FoundFile[]> {
    await this.filtering;
    if (this.order in glanceComparisons) await this.glancer.settled();
    return [...this.laidOut().files];
  }

  fileAt(row: number): FoundFile | undefined {
    return this.laidOut().files[this.indexAt(row)];
  }

  /** The same as `rows`, and has the sizes and dates that they lack follow as a change. */
  rowsInSight(first: number, count: number): Row[] {
    this.glancer.fetchNow(
      this.laidOut().files.slice(this.indexAt(first), this.indexAt(first + count - 1) + 1),
    );
    return this.rows(first, count);
  }

  rows(first: number, count: number): Row[] {
    const { files, starts } = this.laidOut();
    const rows: Row[] = [];
    for (let index = this.indexAt(first); index < files.length && rows.length < count; index++) {
      const file = files[index] as FoundFile;
      const fileRow = starts[index] as number;
      const { path, entry, kind, encoding } = file.first;
      if (fileRow >= first) {
        const hit = file.firstHit;
        rows.push({
          kind,
          path,
          entry,
          encoding,
          fileRow,
          line: hit?.line,
          offset: hit?.offset,
          place: hit?.place,
          hitCount: file.shownHits,
          isCollapsed: file.isCollapsed,
          glance: file.glance,
          tick: isReplaceable(file.first) ? file.tick : undefined,
        });
      }
      if (file.rowCount === 1) continue;
      for (const hit of file.shownFrom(Math.max(0, first - fileRow - 1))) {
        if (rows.length === count) break;
        const tick = isReplaceable(file.first) && !hit.isContext ? file.hasTicked(hit.line) : undefined;
        rows.push({ kind: 'line', path, entry, encoding, fileRow, tick, ...hit });
      }
    }
    return rows;
  }

  /** The index of the file that holds a row; the number of files for a row past the end. */
  private indexAt(row: number): number {
    const { starts } = this.laidOut();
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((starts[middle] as number) <= row) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  private laidOut() {
    if (this.layout) return this.layout;
    let files = this.shown;
    // Sorting what is mostly sorted already is nearly linear.
    if (this.order !== 'found')
      files = this.sorted = this.sorted.concat(files.slice(this.sorted.length)).sort(comparisons[this.order]);
    const starts = new Float64Array(files.length + 1);
    files.forEach((file, index) => (starts[index + 1] = (starts[index] as number) + file.rowCount));
    return (this.layout = { files, starts });
  }

  private changed(movesRows = true): void {
    if (movesRows) this.layout = undefined;
    this.counts.revision++;
    this.onChange();
  }

  private startFiltering(): void {
    if (this.filterSlice()) return;
    this.filtering ??= (async () => {
      do await setImmediate();
      while (!this.filterSlice());
      this.filtering = undefined;
    })();
  }

  /** Filters for a moment, so that other requests get their turn. True when it has caught up. */
  private filterSlice(): boolean {
    const wanted = foldCase(this.filter);
    const deadline = performance.now() + filterSliceMs;
    while (this.filtered < this.pieces.length && (wanted === '' || performance.now() < deadline)) {
      const piece = this.pieces[this.filtered++] as Piece;
      const { file, batch, run } = piece;
      const keepsAll = wanted === '' || foldCase(shortPath(fullPath(run), this.roots)).includes(wanted);
      const hits = keepsAll
        ? undefined
        : Array.from({ length: run.hitCount }, (_, index) => run.firstHit + index);
      piece.shown = hits?.filter((hit) => foldCase(textOf(batch, hit)).includes(wanted));
      const count = piece.shown?.length ?? run.hitCount;
      if (!file.isShown && (keepsAll || count > 0)) {
        file.isShown = true;
        this.shown.push(file);
        if (this.order in glanceComparisons) this.glancer.fetchInTurn(file);
      }
      const hitCount =
        piece.shown?.filter((hit) => !isContext(batch, run, hit)).length ?? matchCountOf(batch, run);
      file.shownLines += count;
      file.shownHits += hitCount;
      this.counts.shownLines += hitCount;
    }
    this.changed();
    return this.filtered === this.pieces.length;
  }
}
