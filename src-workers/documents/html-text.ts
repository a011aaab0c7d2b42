// The text of a book's chapter. It should be XHTML, but is often sloppy HTML, which an XML parser would refuse.
import { unescapeXml } from '../text/xml';

/** The names of U+00A0 to U+00FF, in order. */
const latin1 = `nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn sup2 sup3
  acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave Aacute Acirc Atilde Auml Aring
  AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times
  Oslash Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil egrave
  eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave uacute
  ucirc uuml yacute thorn yuml`;
/** Each name is followed by its character. */
const others = `amp& lt< gt> quot" apos' ndash– mdash— lsquo‘ rsquo’ sbquo‚ ldquo“ rdquo” bdquo„ lsaquo‹ rsaquo› hellip…
  bull• dagger† Dagger‡ permil‰ prime′ euro€ trade™ minus− larr← rarr→ OEligŒ oeligœ ScaronŠ scaronš YumlŸ`;

const entities: Readonly<Record<string, string>> = Object.fromEntries([
  ...latin1.split(/\s+/).map((name, index) => [name, String.fromCharCode(0xa0 + index)]),
  ...others.split(/\s+/).map((pair) => [pair.slice(0, -1), pair.slice(-1)]),
  ...['ensp', 'emsp', 'thinsp'].map((name) => [name, ' ']),
]);

const blocks = new Set(
  `p div br hr h1 h2 h3 h4 h5 h6 li dt dd td th tr caption pre blockquote section article aside header footer
  figcaption nav ul ol table body`.split(/\s+/),
);
const unseen = new Set(['head', 'script', 'style', 'rt', 'rp']);
const markup =
  /<!--[^]*?(?:-->|$)|<!\[CDATA\[([^]*?)(?:\]\]>|$)|<(\/?)([a-z][\w:-]*)(?=[\s/>])(?:[^<>"']|"[^<"]*"|'[^<']*')*>|<[!?][^<>]*>/gi;

export interface HtmlText {
  /** A line for each block. */
  readonly text: string;
  readonly firstHeading: string | undefined;
}

export function htmlText(html: string): HtmlText {
  const lines: string[] = [];
  let [line, at, isPreformatted] = ['', 0, false];
  let hiddenBy: string | undefined;
  let firstHeading: string | undefined;
  for (const { 0: tag, 1: literal = '', 2: slash, 3: fullName = '', index } of `${html}<br>`.matchAll(
    markup,
  )) {
    if (!hiddenBy) line += unescapeXml(html.slice(at, index), entities) + literal;
    at = index + tag.length;
    const name = fullName.toLowerCase();
    if (hiddenBy) {
      if ((slash && name === hiddenBy) || name === 'body') hiddenBy = undefined;
    } else if (unseen.has(name) && !slash && !tag.endsWith('/>')) hiddenBy = name;
    else if (blocks.has(name)) {
      if (!isPreformatted) line = line.replace(/[ \t\r\n]+/g, ' ').trim();
      if (/^h\d$/.test(name) && slash && line) firstHeading ??= line;
      if (name === 'pre') isPreformatted = !slash;
      lines.push(line);
      line = '';
    }
  }
  return { text: lines.join('\n'), firstHeading };
}
