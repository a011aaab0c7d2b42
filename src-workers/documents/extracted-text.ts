// What every format is turned into: lines of text, each with its place.
import { maxTextCharacters } from '@shared/documents/limits';
import { tooLarge } from './unreadable';

/** Three UTF-8 texts with the same number of lines, each ended by LF. */
export interface ExtractedText {
  /** A paragraph or a cell a line. */
  readonly text: Buffer;
  /** "page 3"; empty for the place of the line before. */
  readonly places: Buffer;
  /** Another way to read the line, such as 1234.5 for 1,234.50; mostly empty. */
  readonly variants: Buffer;
  /** Where one line ends is a guess, so a phrase may run on into the next. */
  readonly flows: boolean;
  /** Why this is only part of the text. */
  readonly flaw?: string | undefined;
  /** A message's attachments are not part of its text, but entries of it. */
  readonly hasAttachments: boolean;
  /** Some pages are pictures, so the text depends on whether those were read. */
  readonly hasScans: boolean;
}

/* oxlint-disable no-control-regex, no-misleading-character-class */
const unusual = /[^\t\x20-\x7e]/;
const invisible = /[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g;
const spaces = /[\0-\x08\x0b-\x1f\x7f-\xa0\u2000-\u200a\u2028\u2029\u202f]/g;
/** Ligatures, and the radicals and Arabic letter shapes that PDF fonts give for ordinary characters. */
const presentationForms = /[\ufb00-\ufdef\ufe70-\ufefc\u2f00-\u2fd5]+/g;
/* oxlint-enable no-control-regex, no-misleading-character-class */

/** The characters that a reader would type for what is shown. */
function asTyped(line: string): string {
  if (!unusual.test(line)) return line.trim();
  return line
    .replace(invisible, '')
    .replace(spaces, ' ')
    .replace(/[\u2010\u2011]/g, '-')
    .replace(presentationForms, (forms) => forms.normalize('NFKC'))
    .trim();
}

const pieceLength = 65_536;

/** Millions of short strings would fill the heap, so they are turned into bytes as they come. */
class Lines {
  private readonly pieces: Buffer[] = [];
  private piece = '';

  add(line: string): void {
    this.piece += `${line}\n`;
    if (this.piece.length < pieceLength) return;
    this.pieces.push(Buffer.from(this.piece));
    this.piece = '';
  }

  finish(): Buffer {
    return Buffer.concat([...this.pieces, Buffer.from(this.piece)]);
  }
}

export function checkTextLength(characters: number): void {
  if (characters > maxTextCharacters) throw tooLarge('its text', maxTextCharacters);
}

export class TextBuilder {
  flows = false;
  hasAttachments = false;
  hasScans = false;
  flaw: string | undefined;
  private readonly columns = { text: new Lines(), places: new Lines(), variants: new Lines() };
  private place = '';
  private characters = 0;

  get isEmpty(): boolean {
    return this.characters === 0;
  }

  /** Adds each line of `text` that is not blank. */
  add(place: string, text: string, variant = ''): void {
    let other = asTyped(variant.replaceAll('\n', ' '));
    for (const line of text.split('\n').map(asTyped)) {
      if (line === '') continue;
      this.addLine(place, line, other);
      other = '';
    }
  }

  /** Adds one line as it is, even a blank one. */
  addLine(place: string, line: string, variant = ''): void {
    const { columns } = this;
    const label = place === this.place ? '' : asTyped(place.replaceAll('\n', ' '));
    checkTextLength((this.characters += line.length + label.length + variant.length + 1));
    columns.text.add(line);
    columns.places.add(label);
    columns.variants.add(variant === line ? '' : variant);
    this.place = place;
  }

  finish(): ExtractedText {
    const { text, places, variants } = this.columns;
    const { flows, flaw, hasAttachments, hasScans } = this;
    return {
      text: text.finish(),
      places: places.finish(),
      variants: variants.finish(),
      flows,
      flaw,
      hasAttachments,
      hasScans,
    };
  }
}

/** Reads one of an ExtractedText's columns from top to bottom, decoding only the lines that are asked for. */
export class LineCursor {
  start = 0;
  end = -1;

  constructor(private readonly bytes: Buffer) {}

  /** False past the last line. */
  next(): boolean {
    this.start = this.end + 1;
    this.end = this.bytes[this.start] === 0x0a ? this.start : this.bytes.indexOf(0x0a, this.start);
    return this.end >= 0;
  }

  get text(): string {
    return this.end > this.start ? this.bytes.toString('utf8', this.start, this.end) : '';
  }

  /** The text of the line after this one; empty at the end. */
  get following(): string {
    return this.bytes.toString(
      'utf8',
      this.end + 1,
      Math.max(this.end + 1, this.bytes.indexOf(0x0a, this.end + 1)),
    );
  }
}
