// A read-only CodeMirror that holds all of a small file, or the pages of a large one around what is in sight.
import { Compartment, EditorState, type Extension, type TransactionSpec } from '@codemirror/state';
import { EditorView, lineNumbers } from '@codemirror/view';
import { formatBytes } from '@shared/text/format';
import { type Hit, type Place, type TextPage, type TextSource, pageCountOf } from '@shared/viewer/viewing';
import { request } from '../shell/ipc';
import { showToast } from '../ui/toasts';
import { codeView, languageOf } from './code-view';
import { highlightAll, pointOut, pointedOut } from './text-highlights';
import { bottomPosition, readingKeys, topPosition } from './text-keys';

/** A file of up to this many pages is loaded whole. */
const wholePages = 16;

/** A selection keeps its pages loaded, up to this many. */
const selectionPages = 60;

export const endOfPage = Number.MAX_SAFE_INTEGER;

const range = (first: number, last: number) =>
  Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
const textOf = (pages: readonly TextPage[]) => pages.map(({ text }) => text).join('');
const lineEndsIn = (pages: readonly TextPage[]) => textOf(pages).split('\n').length - 1;

export class TextWindow {
  readonly view: EditorView;
  /** The number of the first loaded line, once it is known. */
  firstLine: number | undefined;
  /** Pages follow one another downwards, so a line that spans pages can only be shown wrapped. */
  mustWrap = false;
  private pages: readonly TextPage[] = [];
  private wraps = false;
  private work: Promise<unknown> = Promise.resolve();
  private latestJump = 0;
  private isFollowing = false;
  private isClosed = false;
  private readonly slots = {
    gutter: new Compartment(),
    wrapping: new Compartment(),
    language: new Compartment(),
    matches: new Compartment(),
  };

  constructor(
    parent: HTMLElement,
    private readonly source: TextSource,
    private sizeBytes: number,
    private readonly events: { onMove: () => void; onError: (error: unknown) => void },
  ) {
    const extensions = [
      codeView('File content'),
      EditorState.readOnly.of(true),
      EditorView.editable.of(false),
      pointedOut,
      Object.values(this.slots).map((slot) => slot.of([])),
      readingKeys({
        toStart: () => this.show({ page: 0, index: 0 }),
        toEnd: () => this.show(this.endPlace),
        selectAll: () => this.selectAll(),
      }),
      EditorView.domEventObservers({ scroll: () => this.followScroll() }),
      EditorView.updateListener.of((update) => update.geometryChanged && this.followScroll()),
    ];
    this.view = new EditorView({ parent, extensions });
    void languageOf(source.path)
      ?.load()
      .then((language) => this.fill('language', language));
  }

  get isPaged(): boolean {
    return pageCountOf(this.sizeBytes) > wholePages;
  }

  get startOffset(): number | undefined {
    return this.pages[0]?.startOffset;
  }

  get endPlace(): Place {
    return { page: pageCountOf(this.sizeBytes) - 1, index: endOfPage };
  }

  get isAtEnd(): boolean {
    const { scrollTop, scrollHeight, clientHeight } = this.view.scrollDOM;
    return this.pages.at(-1)?.page === this.endPlace.page && scrollHeight - scrollTop - clientHeight < 8;
  }

  /** Roughly how far through the file the top of the screen is. */
  get fraction(): number {
    if (this.isAtEnd) return 1;
    const { page, index } = this.placeAt(topPosition(this.view));
    const { startOffset = 0, endOffset = 0, text } = this.pages.find((known) => known.page === page) ?? {};
    return (startOffset + (endOffset - startOffset) * (index / (text?.length || 1))) / (this.sizeBytes || 1);
  }

  close(): void {
    this.isClosed = true;
    this.view.destroy();
  }

  placeAt(position: number): Place {
    let index = position;
    for (const { page, text } of this.pages) {
      if (index < text.length || page === this.pages.at(-1)?.page) return { page, index };
      index -= text.length;
    }
    return { page: 0, index: 0 };
  }

  setWrapping(wraps: boolean): void {
    this.wraps = wraps;
    this.fill('wrapping', wraps || this.mustWrap ? EditorView.lineWrapping : []);
  }

  highlight(pattern: RegExp | undefined): void {
    this.fill('matches', pattern ? highlightAll(pattern) : []);
  }

  numberFrom(firstLine: number): void {
    this.firstLine = firstLine;
    this.view.dispatch({ effects: this.gutterEffect() });
    this.events.onMove();
  }

  /** Brings a place to the top of the screen, or points out a hit; one of no length stands for its line. */
  show(target: Place | Hit, line?: number): Promise<void> {
    const jump = ++this.latestJump;
    return this.inTurn(async () => {
      if (jump !== this.latestJump) return;
      await this.load(target.page - 1, target.page + 1);
      const from = this.positionOf(target);
      if (line !== undefined) this.numberFrom(line - this.view.state.doc.lineAt(from).number + 1);
      if (!('length' in target))
        return this.view.dispatch({ effects: EditorView.scrollIntoView(from, { y: 'start' }) });
      const to = Math.min(from + target.length, this.view.state.doc.length);
      const isInSight = from > topPosition(this.view) && to < bottomPosition(this.view);
      const scroll = EditorView.scrollIntoView(from, { y: isInSight ? 'nearest' : 'center', xMargin: 240 });
      this.view.dispatch({
        selection: { anchor: from, head: to },
        effects: [pointOut.of({ from, to }), scroll],
      });
    });
  }

  /** Reads the file again, staying in place or at its end. Resolves to whether it had only grown. */
  async refresh(sizeBytes: number): Promise<boolean> {
    let hasOnlyGrown = false;
    await this.inTurn(async () => {
      const wasAtEnd = this.isAtEnd && this.view.scrollDOM.scrollTop > 0;
      const top = this.placeAt(topPosition(this.view));
      const isLarger = sizeBytes > this.sizeBytes;
      this.sizeBytes = sizeBytes;
      const [first, last] = this.bounds(this.pages[0]?.page ?? 0, this.pages.at(-1)?.page ?? 0);
      const [before, fresh] = [textOf(this.pages), await this.read(range(first, last))];
      hasOnlyGrown = isLarger && textOf(fresh).startsWith(before);
      const kept = hasOnlyGrown ? before.length : 0;
      if (!hasOnlyGrown) this.firstLine = undefined;
      this.replacePages(fresh, {
        changes: { from: kept, to: before.length, insert: textOf(fresh).slice(kept) },
      });
      if (wasAtEnd || !hasOnlyGrown) void this.show(wasAtEnd ? this.endPlace : top);
    });
    return hasOnlyGrown;
  }

  private fill(slot: keyof typeof this.slots, extension: Extension): void {
    if (!this.isClosed) this.view.dispatch({ effects: this.slots[slot].reconfigure(extension) });
  }

  private gutterEffect() {
    const { firstLine } = this;
    const formatNumber = (line: number) => (firstLine === undefined ? '·' : String(firstLine + line - 1));
    return this.slots.gutter.reconfigure(lineNumbers({ formatNumber }));
  }

  private positionOf({ page, index }: Place): number {
    const before = this.pages.reduce((sum, known) => sum + (known.page < page ? known.text.length : 0), 0);
    return Math.min(before + index, this.view.state.doc.length);
  }

  private selectAll(): void {
    this.view.dispatch({ selection: { anchor: 0, head: this.view.state.doc.length } });
    if (!this.isPaged) return;
    const loadedBytes = (this.pages.at(-1)?.endOffset ?? 0) - (this.startOffset ?? 0);
    const message = `Selected only the ${formatBytes(loadedBytes)} around this place: the file is too large to select whole.`;
    showToast(message, { tone: 'warning' });
  }

  /** Changes to the loaded pages happen one at a time. */
  private inTurn(task: () => Promise<void>): Promise<void> {
    const turn = this.work.then(task).then(
      () => this.followScroll(),
      (error: unknown) => void (this.isClosed || this.events.onError(error)),
    );
    this.work = turn;
    return turn;
  }

  private followScroll(): void {
    if (this.isFollowing) return;
    this.isFollowing = true;
    requestAnimationFrame(() => this.loadAroundSight());
  }

  private loadAroundSight(): void {
    this.isFollowing = false;
    if (this.isClosed || this.pages.length === 0) return;
    this.events.onMove();
    const top = this.placeAt(topPosition(this.view)).page;
    const [first, last] = this.bounds(top - 1, this.placeAt(bottomPosition(this.view)).page + 1);
    const { pages, latestJump } = this;
    if (this.holds(first, last)) return;
    const isCurrent = () => pages === this.pages && latestJump === this.latestJump;
    const { empty, from, to } = this.view.state.selection.main;
    const [keptFirst, keptLast] = [
      Math.min(first, this.placeAt(from).page),
      Math.max(last, this.placeAt(to).page),
    ];
    const keepsSelection = !empty && keptLast - keptFirst < selectionPages;
    void this.inTurn(async () => {
      if (isCurrent()) await (keepsSelection ? this.load(keptFirst, keptLast) : this.load(first, last));
    });
  }

  private bounds(first: number, last: number): [number, number] {
    const end = this.endPlace.page;
    if (!this.isPaged) return [0, end];
    // The last page can be empty, so there are always two before it.
    return [Math.max(0, Math.min(first, end - 2)), Math.min(end, last)];
  }

  private holds(first: number, last: number): boolean {
    return [first, last].every((wanted) => this.pages.some(({ page }) => page === wanted));
  }

  private async read(pages: number[]): Promise<TextPage[]> {
    return request('viewer:pages', { ...this.source, pages });
  }

  /** Loads these pages in place of the others. Text that stays does not move on screen. */
  private async load(wantedFirst: number, wantedLast: number): Promise<void> {
    const [first, last] = this.bounds(wantedFirst, wantedLast);
    if (this.holds(first, last)) return;
    const kept = this.pages.filter(({ page }) => page >= first && page <= last);
    const fresh = await this.read(
      range(first, last).filter((page) => !kept.some((old) => old.page === page)),
    );
    const { length } = this.view.state.doc;
    const firstKept = kept[0]?.page;
    if (firstKept === undefined) {
      this.firstLine = undefined;
      const changes = { from: 0, to: length, insert: textOf(fresh) };
      return this.replacePages(fresh, { changes, selection: { anchor: 0 } });
    }
    const dropped = this.pages.filter(({ page }) => page < firstKept);
    const before = fresh.filter(({ page }) => page < firstKept);
    const after = fresh.slice(before.length);
    const keptFrom = textOf(dropped).length;
    const changes = this.view.state.changes([
      { from: 0, to: keptFrom, insert: textOf(before) },
      { from: keptFrom + textOf(kept).length, to: length, insert: textOf(after) },
    ]);
    if (this.firstLine !== undefined) this.firstLine += lineEndsIn(dropped) - lineEndsIn(before);
    // CodeMirror holds the screen still by the start of a line, which in a very long line may be what goes.
    const top = changes.mapPos(topPosition(this.view), 1);
    const effects = this.mustWrap ? EditorView.scrollIntoView(top, { y: 'start', yMargin: 0 }) : [];
    this.replacePages([...before, ...kept, ...after], { changes, effects });
  }

  private replacePages(pages: readonly TextPage[], change: TransactionSpec): void {
    if (this.isClosed) throw new DOMException('The viewer was closed.', 'AbortError');
    this.pages = pages;
    if (pages[0]?.page === 0) this.firstLine = 1;
    if (this.isPaged && !this.mustWrap && pages.some((page) => page.endsInsideLine)) {
      this.mustWrap = true;
      this.setWrapping(this.wraps);
    }
    this.view.dispatch(change, { effects: this.gutterEffect() });
  }
}
