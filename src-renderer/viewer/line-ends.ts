// CodeMirror knows one line end. A file's own are kept beside the text: the usual one, and a marker on every
// line end that differs. Markers move with edits, go when their line end is deleted, and come back on undo.
import { invertedEffects } from '@codemirror/commands';
import {
  type EditorState,
  type Extension,
  MapMode,
  type Range,
  RangeSet,
  RangeValue,
  StateEffect,
  StateField,
  type Transaction,
} from '@codemirror/state';

export const lineEndNames = { '\n': 'LF', '\r\n': 'CRLF', '\r': 'CR' } as const;
export type LineEnd = keyof typeof lineEndNames;

class Marker extends RangeValue {
  override readonly startSide = 1;
  override readonly endSide = 1;
  override readonly mapMode = MapMode.TrackAfter;

  constructor(readonly lineEnd: LineEnd) {
    super();
  }
}

const markers = { '\n': new Marker('\n'), '\r\n': new Marker('\r\n'), '\r': new Marker('\r') };

interface LineEnds {
  readonly usual: LineEnd;
  readonly others: RangeSet<Marker>;
}

const mapLineEnds = (ends: LineEnds, changes: Parameters<RangeSet<Marker>['map']>[0]): LineEnds =>
  ends.others.size === 0 ? ends : { ...ends, others: ends.others.map(changes) };

const replaceAll = StateEffect.define<LineEnds>({ map: mapLineEnds });
const restore = StateEffect.define<RangeSet<Marker>>({ map: (lost, changes) => lost.map(changes) });

function rangesOf(set: RangeSet<Marker>, from = 0, to = Infinity): Range<Marker>[] {
  const ranges: Range<Marker>[] = [];
  for (const cursor = set.iter(from); cursor.value && cursor.from < to; cursor.next())
    ranges.push(cursor.value.range(cursor.from));
  return ranges;
}

export const lineEnds = StateField.define<LineEnds>({
  create: () => ({ usual: '\n', others: RangeSet.empty }),
  update(before, { changes, effects, docChanged }) {
    let ends = docChanged ? mapLineEnds(before, changes) : before;
    for (const effect of effects) {
      if (effect.is(replaceAll)) ends = effect.value;
      if (effect.is(restore)) ends = { ...ends, others: ends.others.update({ add: rangesOf(effect.value) }) };
    }
    return ends;
  },
});

function undoingEffects({ startState, changes, effects }: Transaction): StateEffect<unknown>[] {
  const before = startState.field(lineEnds);
  if (effects.some((effect) => effect.is(replaceAll))) return [replaceAll.of(before)];
  const lost: Range<Marker>[][] = [];
  changes.iterChangedRanges((from, to) => lost.push(rangesOf(before.others, from, to)));
  return lost.some((ranges) => ranges.length > 0) ? [restore.of(RangeSet.of(lost.flat()))] : [];
}

function readLineEnds(text: string, fallback: LineEnd): LineEnds {
  const counts = { '\n': 0, '\r\n': 0, '\r': 0 };
  const pattern = /\r\n?|\n/g;
  for (const [end] of text.matchAll(pattern)) counts[end as LineEnd]++;
  const kinds = (Object.keys(counts) as LineEnd[]).filter((end) => counts[end] > 0);
  const usual = kinds.toSorted((a, b) => counts[b] - counts[a])[0] ?? fallback;
  const others: Range<Marker>[] = [];
  let droppedCount = 0;
  for (const { 0: end, index } of kinds.length > 1 ? text.matchAll(pattern) : []) {
    if (end !== usual) others.push(markers[end as LineEnd].range(index - droppedCount));
    droppedCount += end.length - 1;
  }
  return { usual, others: RangeSet.of(others) };
}

/** For a state whose document is `text`. A text without line ends gets `fallback` for new ones. */
export function keepLineEnds(text: string, fallback: LineEnd): Extension {
  return [lineEnds.init(() => readLineEnds(text, fallback)), invertedEffects.of(undoingEffects)];
}

/** For a transaction that makes `text` the whole document. */
export function lineEndsOf(text: string, fallback: LineEnd): StateEffect<unknown> {
  return replaceAll.of(readLineEnds(text, fallback));
}

export function convertLineEnds(usual: LineEnd): StateEffect<unknown> {
  return replaceAll.of({ usual, others: RangeSet.empty });
}

export function textWithLineEnds(state: EditorState): string {
  const { usual, others } = state.field(lineEnds);
  if (others.size === 0) return state.doc.sliceString(0, state.doc.length, usual);
  const cursor = others.iter();
  let afterReturn = -1;
  return state.doc.toString().replace(/\n/g, (_end, position: number) => {
    while (cursor.value && cursor.from < position) cursor.next();
    const own = cursor.value && cursor.from === position ? cursor.value.lineEnd : usual;
    // An edit can bring an LF up against a CR, and the two would be read back as one line end.
    const end = own === '\n' && position === afterReturn ? '\r\n' : own;
    if (end === '\r') afterReturn = position + 1;
    return end;
  });
}
