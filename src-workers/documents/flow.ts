// Collects the paragraphs of a word processor's document. Such a file has no pages, only notes of where they
// broke when it was last saved, and not every program writes those. Pages are named when the notes add up;
// otherwise paragraphs are counted.
import { type TextBuilder, checkTextLength } from './extracted-text';

/** More than fits on a page, so breaks are missing; the second is for a file that does not say how many it has. */
const fullPageCharacters = { counted: 9000, uncounted: 3000 };

interface Paragraph {
  text: string;
  firstPage: number;
  lastPage: number;
  /** Such as "footnote 2". Without one, the paragraph is named by where it is. */
  readonly place: string | undefined;
}

export class Flow {
  /** The place of the paragraphs that are opened from now on. */
  place: string | undefined;

  private readonly body: Paragraph[] = [];
  private readonly asides: Paragraph[] = [];
  /** A paragraph can hold others, in a text box or a note. */
  private readonly opened: Paragraph[] = [];
  private readonly rows: { firstPage: number; lastPage: number }[] = [];
  private readonly pageCharacters: number[] = [];
  private page = 1;
  private isPageBlank = true;
  private characters = 0;

  get length(): number {
    return this.characters;
  }

  open(): void {
    const paragraph = { text: '', firstPage: 0, lastPage: 0, place: this.place };
    this.opened.push(paragraph);
  }

  write(text: string): void {
    const paragraph = this.opened.at(-1);
    if (!paragraph || text === '') return;
    checkTextLength((this.characters += text.length));
    if (paragraph.text === '') (paragraph.place ? this.asides : this.body).push(paragraph);
    paragraph.text += text;
    if (paragraph.place) return;
    // The line end that stands for a page break is not text on the page before.
    if (/\S/.test(text)) {
      paragraph.firstPage ||= this.page;
      paragraph.lastPage = this.page;
    }
    this.pageCharacters[this.page] = (this.pageCharacters[this.page] ?? 0) + text.length;
    this.isPageBlank = false;
  }

  close(): void {
    this.opened.pop();
  }

  /** A break that the author asked for is often noted a second time, as one that `happened`. */
  breakPage(kind: 'asked' | 'happened'): void {
    if (this.place || (kind === 'happened' && this.isPageBlank)) return;
    this.page++;
    this.isPageBlank = true;
  }

  /** Each cell of a row that runs over two pages notes the same break. */
  markTable(event: 'row' | 'cell' | 'row-end'): void {
    if (event === 'row') return void this.rows.push({ firstPage: this.page, lastPage: this.page });
    const row = event === 'cell' ? this.rows.at(-1) : this.rows.pop();
    if (!row) return;
    row.lastPage = Math.max(row.lastPage, this.page);
    this.page = event === 'cell' ? row.firstPage : row.lastPage;
  }

  /** `statedPages` is what the file says of itself. Programs that lay nothing out leave it at 0 or 1. */
  finish(output: TextBuilder, statedPages = 0): void {
    const isCounted = statedPages > 1;
    const fullPage = fullPageCharacters[isCounted ? 'counted' : 'uncounted'];
    const hasPages =
      (!isCounted || statedPages === this.page) && this.pageCharacters.every((count) => count <= fullPage);
    const body = this.body.filter(({ text }) => text.trim() !== '');
    body.forEach(({ text, firstPage, lastPage }, index) => {
      const pages = lastPage > firstPage ? `pages ${firstPage}–${lastPage}` : `page ${firstPage}`;
      output.add(hasPages ? pages : `paragraph ${index + 1}`, text);
    });
    // Odd, even and first pages mostly have the same header.
    const seen = new Set<string>();
    for (const { place = '', text } of this.asides) {
      const isRepeat = /^(header|footer)$/.test(place) && seen.size === seen.add(place + text).size;
      if (!isRepeat) output.add(place, text);
    }
  }
}
