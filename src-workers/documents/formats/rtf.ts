// RTF is nested {groups} of \control words and text. A group inherits its state from the one around it.
import iconv from 'iconv-lite';
import { maxElementDepth } from '@shared/documents/limits';
import { Flow } from '../flow';
import type { FormatReader } from '../format';
import { Unreadable, damaged, imageOnly } from '../unreadable';
import { wholeFile } from '../whole-document';

const words = (list: string) => new Set(list.split(/\s+/));

/** Groups without text for the reader. Any group that starts with \* is one too, unless it is `understood`. */
const unseen =
  words(`colortbl stylesheet info pict objdata fldinst listtext pntext shprslt sp nonshppict xe tc
  listtable listoverridetable revtbl filetbl nonesttables ftnsep ftnsepc aftnsep aftnsepc template`);
const understood = words('annotation footnote shpinst shptxt do ud');
const asides = new Map([
  ['footnote', 'footnote'],
  ['annotation', 'comment'],
  ['shptxt', 'text box'],
  ['dptxbxtext', 'text box'],
  ...['header', 'footer'].flatMap((margin) =>
    ['', 'l', 'r', 'f'].map((side) => [margin + side, margin] as const),
  ),
]);
const paragraphEnds = words('par cell nestcell row sect');
const characters = new Map(
  Object.entries({
    line: '\n',
    tab: '\t',
    emdash: '—',
    endash: '–',
    emspace: ' ',
    enspace: ' ',
    bullet: '•',
    lquote: '‘',
    rquote: '’',
    ldblquote: '“',
    rdblquote: '”',
    '~': ' ',
    _: '-',
  }),
);
/** By \fcharset. */
const codePages: Readonly<Record<number, string>> = {
  77: 'macintosh',
  128: 'cp932',
  129: 'cp949',
  134: 'cp936',
  136: 'cp950',
  161: 'cp1253',
  162: 'cp1254',
  163: 'cp1258',
  177: 'cp1255',
  178: 'cp1256',
  186: 'cp1257',
  204: 'cp1251',
  222: 'cp874',
  238: 'cp1250',
};
const checkpointBytes = 1_000_000;

interface Group {
  isSkipped: boolean;
  isFontTable: boolean;
  isHidden: boolean;
  isDeleted: boolean;
  font: number | undefined;
  /** How many characters follow each \u, for programs without Unicode. */
  fallbackLength: number;
  place: string | undefined;
  /** This very group began a paragraph of its own. */
  isAside: boolean;
}

class RtfReader {
  readonly flow = new Flow();
  statedPages = 0;
  hasPictures = false;

  private readonly outer: Group[] = [];
  private group: Group = {
    isSkipped: false,
    isFontTable: false,
    isHidden: false,
    isDeleted: false,
    font: undefined,
    fallbackLength: 1,
    place: undefined,
    isAside: false,
  };
  private readonly fonts = new Map<number | undefined, string | undefined>();
  private readonly noteCounts = new Map<string, number>();
  private defaultFont = 0;
  private codePage = 'cp1252';
  /** Bytes wait here, since two of them may make one character. */
  private pending = '';
  private fallbackLeft = 0;
  private isStarred = false;
  /** A section starts a page unless it says otherwise, which it does before its text. */
  private startsPage = false;

  constructor() {
    this.flow.open();
  }

  get depth(): number {
    return this.outer.length;
  }

  bytes(text: string): void {
    const dropped = Math.min(this.fallbackLeft, text.length);
    this.fallbackLeft -= dropped;
    if (this.isShown) this.pending += text.slice(dropped);
  }

  open(): void {
    this.flush();
    if (this.outer.push(this.group) > maxElementDepth)
      throw new Unreadable(`its groups are nested more than ${maxElementDepth} deep`);
    this.group = { ...this.group, isAside: false };
  }

  close(): void {
    this.flush();
    if (this.group.isAside) this.flow.close();
    this.group = this.outer.pop() ?? this.group;
    this.flow.place = this.group.place;
    this.fallbackLeft = 0;
  }

  control(word: string, value: number | undefined): void {
    const { group, flow } = this;
    this.flush();
    if (unseen.has(word) || (this.isStarred && !understood.has(word))) group.isSkipped = true;
    this.isStarred = word === '*';
    if (word === 'nofpages') this.statedPages = value ?? 0;
    this.hasPictures ||= word === 'pict';
    if (group.isSkipped) return;

    const aside = asides.get(word);
    if (aside) this.beginAside(aside);
    else if (paragraphEnds.has(word) || word === 'page') {
      flow.close();
      if (word === 'page') flow.breakPage('asked');
      this.startsPage ||= word === 'sect';
      flow.open();
    } else if (word === 'u') {
      this.write(String.fromCharCode(value ?? 0));
      this.fallbackLeft = group.fallbackLength;
    } else if (characters.has(word)) this.write(characters.get(word) ?? '');
    else this.setState(word, value);
  }

  private setState(word: string, value: number | undefined): void {
    const { group } = this;
    if (word === 'f') group.font = value;
    else if (word === 'plain') Object.assign(group, { font: undefined, isHidden: false, isDeleted: false });
    else if (word === 'pagebb' && value !== 0) this.flow.breakPage('happened');
    else if (word === 'sbknone' || word === 'sbkcol') this.startsPage = false;
    else if (word === 'v') group.isHidden = value !== 0;
    else if (word === 'deleted') group.isDeleted = value !== 0;
    else if (word === 'uc') group.fallbackLength = Math.max(0, value ?? 1);
    // What \upr holds is repeated in Unicode under \ud.
    else if (word === 'upr' || word === 'ud') group.isHidden = word === 'upr';
    else if (word === 'fonttbl') group.isFontTable = true;
    else if (word === 'fcharset') this.fonts.set(group.font, codePages[value ?? 0]);
    else if (word === 'deff') this.defaultFont = value ?? 0;
    else if (word === 'mac') this.codePage = 'macintosh';
    else if (word === 'ansicpg' && value === 65_001) this.codePage = 'utf-8';
    else if (word === 'ansicpg' && iconv.encodingExists(`cp${value}`)) this.codePage = `cp${value}`;
  }

  private get isShown(): boolean {
    const { isSkipped, isFontTable, isHidden, isDeleted } = this.group;
    return !isSkipped && !isFontTable && !isHidden && !isDeleted;
  }

  private beginAside(kind: string): void {
    const count = (this.noteCounts.get(kind) ?? 0) + 1;
    this.noteCounts.set(kind, count);
    const place = kind === 'footnote' || kind === 'comment' ? `${kind} ${count}` : kind;
    // Word marks the anchor of a comment as hidden text, and the comment would inherit that.
    Object.assign(this.group, { place, isAside: true, isHidden: false });
    this.flow.place = place;
    this.flow.open();
  }

  private write(text: string): void {
    if (!this.isShown || text === '') return;
    if (this.startsPage && !this.group.place) {
      this.flow.breakPage('happened');
      this.startsPage = false;
    }
    this.flow.write(text);
  }

  private flush(): void {
    const { pending } = this;
    if (pending === '') return;
    this.pending = '';
    const codePage = this.fonts.get(this.group.font ?? this.defaultFont) ?? this.codePage;
    this.write(
      /[\x80-\xff]/.test(pending) ? iconv.decode(Buffer.from(pending, 'latin1'), codePage) : pending,
    );
  }
}

const token = /\\([a-z]{1,32})(-?\d{1,10})? ?|\\'([\da-f]{2})|\\([^])|([{}])|([^\\{}\r\n]+)|[^]/giy;
/** No control word is longer, so one that starts before this margin ends within the window. */
const marginBytes = 64;

export const read: FormatReader = async ({ source, output, checkpoint }) => {
  const bytes = wholeFile(source);
  const reader = new RtfReader();
  let offset = bytes.indexOf('{');
  do {
    const text = bytes.toString('latin1', offset, offset + checkpointBytes + marginBytes);
    let at = 0;
    do {
      token.lastIndex = at;
      const match = token.exec(text);
      if (!match) throw damaged('its end is missing');
      const [, word, value, hex, symbol, brace, plain] = match;
      at = token.lastIndex;
      if (word === 'bin') at += Math.max(0, Number(value ?? 0));
      else if (word) reader.control(word, value === undefined ? undefined : Number(value));
      else if (hex) reader.bytes(String.fromCharCode(parseInt(hex, 16)));
      else if (symbol && '\\{}'.includes(symbol)) reader.bytes(symbol);
      else if (symbol) reader.control(/[\r\n]/.test(symbol) ? 'par' : symbol, undefined);
      else if (brace) reader[brace === '{' ? 'open' : 'close']();
      else if (plain) reader.bytes(plain);
    } while (at < checkpointBytes && reader.depth > 0);
    offset += at;
    await checkpoint(offset / bytes.length);
  } while (reader.depth > 0);
  reader.flow.finish(output, reader.statedPages);
  if (output.isEmpty && reader.hasPictures) throw imageOnly();
};
