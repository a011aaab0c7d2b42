// A read-only CodeMirror that holds all of a small file, or the pages of a large one around what is in sight.
import { Compartment, EditorState, type Extension, type TransactionSpec } from '@codemirror/state';
import { EditorView, lineNumbers } from '@codemirror/view';
import { formatBytes } from '@shared/text/format';
import { LoadedText, countLineEnds } from '@shared/viewer/loaded-text';
import type { Matcher, Span } from '@shared/viewer/matcher';
import { type Hit, type Place, type TextSource, endOfFile, startOfFile } from '@shared/viewer/viewing';
import { request } from '../app/ipc';
import { showToast } from '../ui/toasts';
import { codeView, languageOf } from './code-view';
import { highlightAll, pointOut, pointedOut } from './text-highlights';
import { bottomPosition, readingKeys, topPosition } from './text-keys';

/** A file of up to this many pages is loaded whole. */
const wholePages = 16;

/** A selection keeps its pages loaded, up to this many. */
const selectionPages = 60;

const range = (first: number, last: number) =>
  Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);

export class TextWindow {
  readonly view: EditorView;
  loaded = new LoadedText([]);
  /** The number of the first loaded line, once it is known. */
  firstLine: number | undefined;
  private work: Promise<void> = Promise.resolve();
  private latestJump = 0;
  private isFollowing = false;
  private isClosed = false;
  private hasColours = false;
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
      EditorView.clipboardOutputFilter.of((text) => this.selectedText || text),
      pointedOut,
      Object.values(this.slots).map((slot) => slot.of([])),
      readingKeys({
        toStart: () => this.show(startOfFile),
        toEnd: () => this.show(this.end),
        // Pressed while pages are on their way, these wait for them.
        selectAll: () => this.inTurn(async () => this.selectAll()),
        copy: () =>
          this.inTurn(
            async () => void (this.selectedText && (await request('desktop:copy-text', this.selectedText))),
          ),
      }),
      EditorView.domEventObservers({ scroll: () => this.followScroll() }),
      EditorView.updateListener.of((update) => update.geometryChanged && this.followScroll()),
    ];
    this.view = new EditorView({ parent, extensions });
  }

  get end(): Place {
    return endOfFile(this.sizeBytes);
  }

  get isPaged(): boolean {
    return this.end.page >= wholePages;
  }

  get startOffset(): number | undefined {
    return this.loaded.pages[0]?.startOffset;
  }

  get top(): Place {
    return this.placeAt(topPosition(this.view));
  }

  get topLine(): number | undefined {
    return this.firstLine && this.firstLine + this.linesBefore(topPosition(this.view));
  }

  /** In the loaded text's indexes. */
  get selection(): Span {
    const { from, to } = this.view.state.selection.main;
    return { from: this.loaded.indexAt(from), to: this.loaded.indexAt(to) };
  }

  get selectedText(): string {
    return this.loaded.plain.slice(this.selection.from, this.selection.to);
  }

  /** The selection if it is in sight, or else the top of the screen. */
  get origin(): Hit {
    const { from, to, empty } = this.view.state.selection.main;
    const isInSight = !empty && to >= topPosition(this.view) && from <= bottomPosition(this.view);
    return isInSight
      ? { ...this.placeAt(from), length: this.selectedText.length }
      : { ...this.top, length: 0 };
  }

  /** Roughly how far through the file the top of the screen is. */
  get fraction(): number {
    if (this.isAtEnd) return 1;
    const { page, index } = this.top;
    const { startOffset = 0, endOffset = 0, text } = this.loaded.pages.find((own) => own.page === page) ?? {};
    return (startOffset + (endOffset - startOffset) * (index / (text?.length || 1))) / (this.sizeBytes || 1);
  }

  close(): void {
    this.isClosed = true;
    this.view.destroy();
  }

  setWrapping(wraps: boolean): void {
    this.fill('wrapping', wraps ? EditorView.lineWrapping : []);
  }

  highlight(matcher: Matcher | undefined): void {
    this.fill('matches', matcher ? highlightAll(matcher) : []);
  }

  numberFrom(firstLine: number): void {
    this.firstLine = firstLine;
    this.fill('gutter', this.gutter());
    this.followScroll();
  }

  /** Brings a place to the top of the screen, or points out a hit; one of no length stands for its line. */
  show(target: Place | Hit, line?: number): Promise<void> {
    const jump = ++this.latestJump;
    return this.inTurn(async () => {
      if (jump !== this.latestJump) return;
      await this.load(target.page - 1, target.page + 1);
      const { loaded, view } = this;
      const index = loaded.indexOf(target);
      const from = loaded.positionOf(index);
      if (line !== undefined) this.numberFrom(line - this.linesBefore(from));
      if (!('length' in target))
        return view.dispatch({ effects: EditorView.scrollIntoView(from, { y: 'start', yMargin: 0 }) });
      const to = loaded.positionOf(Math.min(index + target.length, loaded.plain.length));
      const isInSight = from > topPosition(view) && to < bottomPosition(view);
      const scroll = EditorView.scrollIntoView(from, { y: isInSight ? 'nearest' : 'center', xMargin: 240 });
      view.dispatch({ selection: { anchor: from, head: to }, effects: [pointOut.of({ from, to }), scroll] });
    });
  }

  /** Reads the file again, staying in place or at its end. Calls `onRewritten` unless it has only grown. */
  refresh(sizeBytes: number, onRewritten: () => void): Promise<void> {
    return this.inTurn(async () => {
      const { pages, shown: before } = this.loaded;
      const isLarger = sizeBytes > this.sizeBytes;
      const lastPage = this.end.page;
      this.sizeBytes = sizeBytes;
      const [first, last] = this.bounds(pages[0]?.page ?? 0, pages.at(-1)?.page ?? 0);
      const fresh = new LoadedText(await this.read(range(first, last)));
      const followsEnd =
        pages.at(-1)?.page === lastPage && this.isAtBottom && this.view.scrollDOM.scrollTop > 0;
      const { top } = this;
      const hasOnlyGrown = isLarger && fresh.shown.startsWith(before);
      const from = hasOnlyGrown ? before.length : 0;
      if (!hasOnlyGrown) {
        this.firstLine = undefined;
        onRewritten();
      }
      this.replace(fresh, { changes: { from, to: before.length, insert: fresh.shown.slice(from) } });
      if (followsEnd || !hasOnlyGrown) void this.show(followsEnd ? this.end : top);
    });
  }

  private get isAtBottom(): boolean {
    const { scrollTop, scrollHeight, clientHeight } = this.view.scrollDOM;
    return scrollHeight - scrollTop - clientHeight < 8;
  }

  private get isAtEnd(): boolean {
    return this.holds(this.end.page) && this.isAtBottom;
  }

  private placeAt(position: number): Place {
    return this.loaded.placeOf(this.loaded.indexAt(position));
  }

  private linesBefore(position: number): number {
    return this.loaded.linesBefore(this.view.state.doc.lineAt(position).number);
  }

  private fill(slot: keyof typeof this.slots, extension: Extension): void {
    if (!this.isClosed) this.view.dispatch({ effects: this.slots[slot].reconfigure(extension) });
  }

  private gutter(): Extension {
    const { firstLine, loaded } = this;
    return lineNumbers({
      formatNumber: (row) =>
        loaded.isLaterRow(row) ? '↪' : firstLine ? String(firstLine + loaded.linesBefore(row)) : '·',
    });
  }

  private selectAll(): void {
    this.view.dispatch({ selection: { anchor: 0, head: this.view.state.doc.length } });
    if (!this.isPaged) return;
    const size = formatBytes((this.loaded.pages.at(-1)?.endOffset ?? 0) - (this.startOffset ?? 0));
    showToast(`Selected only the ${size} around this place: the file is too large.`, { tone: 'warning' });
  }

  /** Changes to the loaded pages happen one at a time. */
  private inTurn(task: () => Promise<void>): Promise<void> {
    this.work = this.work.then(task).then(
      () => this.followScroll(),
      (error: unknown) => void (this.isClosed || this.events.onError(error)),
    );
    return this.work;
  }

  private followScroll(): void {
    if (this.isFollowing) return;
    this.isFollowing = true;
    requestAnimationFrame(() => {
      this.isFollowing = false;
      if (this.isClosed || this.loaded.pages.length === 0) return;
      this.events.onMove();
      this.loadAroundSight();
    });
  }

  private loadAroundSight(): void {
    const sight = this.bounds(this.top.page - 1, this.placeAt(bottomPosition(this.view)).page + 1);
    if (this.holds(...sight)) return;
    const { empty, from, to } = this.view.state.selection.main;
    const first = Math.min(sight[0], this.placeAt(from).page);
    const last = Math.max(sight[1], this.placeAt(to).page);
    const keepsSelection = !empty && last - first < selectionPages;
    const { loaded, latestJump } = this;
    void this.inTurn(async () => {
      if (loaded !== this.loaded || latestJump !== this.latestJump) return;
      await (keepsSelection ? this.load(first, last) : this.load(...sight));
    });
  }

  private bounds(first: number, last: number): [number, number] {
    const { page } = this.end;
    // The last page can be empty, so there are always two before it.
    return this.isPaged ? [Math.max(0, Math.min(first, page - 2)), Math.min(page, last)] : [0, page];
  }

  private holds(...wanted: number[]): boolean {
    return wanted.every((number) => this.loaded.pages.some(({ page }) => page === number));
  }

  private read(pages: number[]) {
    return request('viewer:pages', { ...this.source, pages });
  }

  /** Loads these pages in place of the others. Text that stays does not move on screen. */
  private async load(wantedFirst: number, wantedLast: number): Promise<void> {
    const [first, last] = this.bounds(wantedFirst, wantedLast);
    if (this.holds(first, last)) return;
    const { pages, shown } = this.loaded;
    const kept = new LoadedText(pages.filter(({ page }) => page >= first && page <= last));
    const fresh = await this.read(range(first, last).filter((page) => !this.holds(page)));
    const firstKept = kept.pages[0]?.page ?? Infinity;
    const dropped = new LoadedText(pages.filter(({ page }) => page < firstKept));
    const before = new LoadedText(fresh.filter(({ page }) => page < firstKept));
    const after = new LoadedText(fresh.slice(before.pages.length));
    const changes = [
      { from: 0, to: dropped.shown.length, insert: before.shown },
      { from: dropped.shown.length + kept.shown.length, to: shown.length, insert: after.shown },
    ];
    const isJump = kept.pages.length === 0;
    if (isJump) this.firstLine = undefined;
    else if (this.firstLine) this.firstLine += countLineEnds(dropped.plain) - countLineEnds(before.plain);
    const all = new LoadedText([...before.pages, ...kept.pages, ...after.pages]);
    this.replace(all, { changes, selection: isJump ? { anchor: 0 } : undefined });
  }

  private replace(loaded: LoadedText, change: TransactionSpec): void {
    if (this.isClosed) throw new DOMException('The viewer was closed.', 'AbortError');
    this.loaded = loaded;
    if (this.holds(0)) this.firstLine = 1;
    this.view.dispatch(change, { effects: this.slots.gutter.reconfigure(this.gutter()) });
    // A break inside a string or a comment would put the colours wrong from there on.
    if (this.hasColours || loaded.hasBrokenLines) return;
    this.hasColours = true;
    void languageOf(this.source.path)
      ?.load()
      .then((language) => this.fill('language', language));
  }
}
