// What a person sees of a file whose source is text too: a page in a browser, or the strings of JSON.
import { type Passage, visitHtml } from './html-text';

export type Markup = 'html' | 'json' | 'notebook';

export function markupOf(name: string): Markup | undefined {
  // Every file that is searched comes by here, and few names end with one of these letters.
  if (!'lLmMnNbB'.includes(name.charAt(name.length - 1))) return undefined;
  if (/\.[xs]?html?$/i.test(name)) return 'html';
  if (/\.ipynb$/i.test(name)) return 'notebook';
  return /\.(jsonl?|ndjson|geojson)$/i.test(name) ? 'json' : undefined;
}

const escapes: Readonly<Record<string, string>> = { n: '\n', r: '\n', t: '\t', b: ' ', f: ' ' };

function unescaped(json: string): string {
  return json.replace(/\\(?:u([\da-fA-F]{4})|([nrtbf"/\\]))/g, (_, code: string | undefined, sign: string) =>
    code ? String.fromCharCode(Number.parseInt(code, 16)) : (escapes[sign] ?? sign),
  );
}

/** A notebook keeps each line of a cell as a string on a line of its own. */
function cellLine(line: string): string | undefined {
  const string = line.trim().replace(/,$/, '');
  const inner = string.slice(1, -1);
  return string === `"${inner}"` && !inner.replace(/\\./g, '').includes('"') ? inner : undefined;
}

/** Of JSON it gives only the lines that read otherwise than their source. */
export function visitPassages(markup: Markup, source: string, visit: (passage: Passage) => void): void {
  if (markup === 'html')
    return visitHtml(source, {
      passage: ({ text, lines }) => visit({ text: text.replaceAll('\u00a0', ' '), lines }),
    });
  if (markup === 'json' && !source.includes('\\')) return undefined;
  return source.split(/\r\n?|\n/).forEach((line, index) => {
    const shown = unescaped((markup === 'notebook' ? cellLine(line) : undefined) ?? line);
    if (shown === line) return;
    for (const text of shown.split('\n')) if (text !== '') visit({ text, lines: [0, index] });
  });
}
