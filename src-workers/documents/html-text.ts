// The text that a browser shows of a page, a book's chapter or a message.
import { Parser } from 'htmlparser2';

const blocks = new Set(
  `p div br hr h1 h2 h3 h4 h5 h6 li dt dd td th tr caption pre blockquote section article aside header footer
  figcaption nav ul ol table body main address summary option title`.split(/\s+/),
);
const unseen = new Set(['script', 'style', 'template', 'xml', 'rt', 'rp']);

/** One line of what is shown, which may come from several lines of the source. */
export interface Passage {
  readonly text: string;
  /** Pairs of an index in `text` and the line of the source, from 0, that goes on from there. */
  readonly lines: readonly number[];
}

export interface HtmlVisitor {
  /** `closed` is the element that ends with it, if one does. */
  passage(passage: Passage, closed?: string): void;
  link?(address: string): void;
}

export function visitHtml(html: string, visitor: HtmlVisitor): void {
  let [text, hasSpace, unseenDepth, preformattedDepth] = ['', false, 0, 0];
  let lines: number[] = [];
  const lineEnds = /\r\n?|\n|$/g;
  let [line, lineEnd] = [-1, -1];

  function lineAt(index: number): number {
    for (; lineEnd <= index; line++) lineEnd = lineEnds.exec(html)?.[0] ? lineEnds.lastIndex : Infinity;
    return line;
  }
  function end(closed?: string): void {
    if (text !== '') visitor.passage({ text, lines }, closed);
    [text, lines, hasSpace] = ['', [], false];
  }
  function write(piece: string, sourceLine: number): void {
    const shown = preformattedDepth > 0 ? piece : piece.replace(/[ \t]+/g, ' ');
    const words = preformattedDepth > 0 ? shown : shown.replace(/^ | $/g, '');
    hasSpace ||= shown !== words && shown.startsWith(' ');
    if (words === '') return;
    if (hasSpace && text !== '') text += ' ';
    if (lines.at(-1) !== sourceLine) lines.push(text.length, sourceLine);
    text += words;
    hasSpace = shown !== words && shown.endsWith(' ');
  }

  const parser: Parser = new Parser(
    {
      onopentag(name, { href }) {
        if (unseen.has(name)) unseenDepth++;
        if (blocks.has(name)) end();
        if (name === 'pre') preformattedDepth++;
        if (name === 'a' && href) visitor.link?.(href);
      },
      ontext(data) {
        if (unseenDepth > 0) return;
        const first = lineAt(parser.startIndex);
        for (const [index, piece] of data.split(/\r\n?|\n/).entries()) {
          if (index > 0 && preformattedDepth > 0) end();
          else hasSpace ||= index > 0;
          write(piece, first + index);
        }
      },
      onclosetag(name) {
        if (unseen.has(name)) unseenDepth--;
        if (blocks.has(name)) end(name);
        if (name === 'pre') preformattedDepth--;
      },
    },
    // Books are XHTML, which has both.
    { recognizeSelfClosing: true, recognizeCDATA: true },
  );
  parser.end(html);
  end();
}

export interface HtmlText {
  /** A line for each block. */
  readonly text: string;
  readonly firstHeading: string | undefined;
  /** Where its links lead, beyond the page itself. */
  readonly links: readonly string[];
}

export function htmlText(html: string): HtmlText {
  const lines: string[] = [];
  const links = new Set<string>();
  let firstHeading: string | undefined;
  visitHtml(html, {
    passage({ text }, closed = '') {
      if (closed !== 'title') lines.push(text);
      if (/^h\d$/.test(closed)) firstHeading ??= text;
    },
    link: (address) => /^\w+:/.test(address) && links.add(address),
  });
  return { text: lines.join('\n'), firstHeading, links: [...links] };
}
