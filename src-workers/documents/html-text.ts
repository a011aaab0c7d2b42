// The text that a browser shows of a page, a book's chapter or a message.
import { Parser } from 'htmlparser2';

const blocks = new Set(
  `p div br hr h1 h2 h3 h4 h5 h6 li dt dd td th tr caption pre blockquote section article aside header footer
  figcaption nav ul ol table body main address summary option`.split(/\s+/),
);
const unseen = new Set(['title', 'script', 'style', 'template', 'xml', 'rt', 'rp']);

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
  let [line, unseenDepth, preformattedDepth] = ['', 0, 0];
  let firstHeading: string | undefined;
  function endLine(): string {
    const ended = preformattedDepth > 0 ? line : line.replace(/[ \t\r\n]+/g, ' ').trim();
    if (ended) lines.push(ended);
    line = '';
    return ended;
  }
  const parser = new Parser(
    {
      onopentag(name, { href = '' }) {
        if (unseen.has(name)) unseenDepth++;
        if (blocks.has(name)) endLine();
        if (name === 'pre') preformattedDepth++;
        if (name === 'a' && /^\w+:/.test(href)) links.add(href);
      },
      ontext: (text) => void (unseenDepth === 0 && (line += text)),
      onclosetag(name) {
        if (unseen.has(name)) unseenDepth--;
        const ended = blocks.has(name) && endLine();
        if (ended && /^h\d$/.test(name)) firstHeading ??= ended;
        if (name === 'pre') preformattedDepth--;
      },
    },
    // Books are XHTML, which has both.
    { recognizeSelfClosing: true, recognizeCDATA: true },
  );
  parser.end(html);
  endLine();
  return { text: lines.join('\n'), firstHeading, links: [...links] };
}
