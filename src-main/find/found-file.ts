import type { LineRow } from '@shared/find/results';
import { type HitBatch, type HitRun, lineOf, offsetOf, placeOf, rangesOf, textOf } from '@workers/find/hits';

export type Hit = Pick<LineRow, 'line' | 'offset' | 'place' | 'text' | 'ranges'>;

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
  };
}

/** One file among a search's results. */
export class FoundFile {
  readonly pieces: Piece[] = [];
  isShown = false;
  shownHits = 0;

  constructor(
    readonly first: HitRun,
    public isCollapsed: boolean,
  ) {}

  /** Its heading and, unless folded, its lines. */
  get rowCount(): number {
    return 1 + (this.isCollapsed || this.first.kind !== 'text' ? 0 : this.shownHits);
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
