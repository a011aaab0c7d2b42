import type { Glance } from '@shared/files/glance';
import type { LineRow } from '@shared/find/results';
import {
  type HitBatch,
  type HitRun,
  isContext,
  lineOf,
  offsetOf,
  placeOf,
  rangesOf,
  textOf,
} from '@workers/find/hits';

export type Hit = Pick<LineRow, 'line' | 'offset' | 'place' | 'text' | 'ranges' | 'isContext'>;

/** Some of a file's hits, still packed in the batch that brought them. */
export interface Piece {
  readonly file: FoundFile;
  readonly batch: HitBatch;
  readonly run: HitRun;
  /** The hits that pass the filter; all of them when undefined. */
  shown?: readonly number[];
}

const shownCountOf = ({ run, shown }: Piece) => shown?.length ?? run.hitCount;

function hitOf({ batch, run }: Piece, hit: number): Hit {
  return {
    line: lineOf(batch, run, hit),
    offset: offsetOf(batch, run, hit),
    place: placeOf(run, hit),
    text: textOf(batch, hit),
    ranges: rangesOf(batch, hit),
    isContext: isContext(batch, run, hit) || undefined,
  };
}

/** One file among a search's results. */
export class FoundFile {
  readonly pieces: Piece[] = [];
  isShown = false;
  /** With and without the lines of context. */
  shownLines = 0;
  shownHits = 0;
  /** For a replace: whether its lines are ticked, but for those in `otherwise`. */
  isTicked = true;
  readonly otherwise = new Set<number>();
  /** Absent until the disk has been asked. */
  glance: Glance | undefined;

  constructor(
    readonly first: HitRun,
    public isCollapsed: boolean,
  ) {
    this.glance = first.entry ? (first.entry.glance ?? {}) : first.glance;
  }

  /** Its heading and, unless folded, its lines. */
  get rowCount(): number {
    return 1 + (this.isCollapsed || this.first.kind !== 'text' ? 0 : this.shownLines);
  }

  get firstHit(): Hit | undefined {
    for (const hit of this.first.kind === 'text' ? this.shownFrom(0) : []) if (!hit.isContext) return hit;
    return undefined;
  }

  hasTicked(line: number): boolean {
    return this.isTicked !== this.otherwise.has(line);
  }

  /** Of the whole file, or of one line. */
  toggleTick(line?: number): void {
    if (line !== undefined) return void (this.otherwise.delete(line) || this.otherwise.add(line));
    this.isTicked = this.tick !== true;
    this.otherwise.clear();
  }

  get tick(): boolean | 'mixed' {
    if (this.otherwise.size === 0) return this.isTicked;
    return this.otherwise.size < this.shownHits ? 'mixed' : !this.isTicked;
  }

  /** The hits that pass the filter, from the one at `skip`. */
  *shownFrom(skip: number): Generator<Hit> {
    let index = skip;
    for (const piece of this.pieces) {
      const count = shownCountOf(piece);
      for (; index < count; index++) yield hitOf(piece, piece.shown?.[index] ?? piece.run.firstHit + index);
      index -= count;
    }
  }

  /** Every hit from line `first` to line `last`, whatever the filter. */
  *between(first: number, last: number): Generator<Hit> {
    for (const piece of this.pieces) {
      const { batch, run } = piece;
      const end = run.firstHit + run.hitCount;
      if (run.hitCount === 0 || lineOf(batch, run, end - 1) < first) continue;
      for (let hit = run.firstHit; hit < end && lineOf(batch, run, hit) <= last; hit++) {
        if (lineOf(batch, run, hit) >= first) yield hitOf(piece, hit);
      }
    }
  }
}
