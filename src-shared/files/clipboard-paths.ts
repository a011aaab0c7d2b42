import type { Paths } from './paths';

export function decodeIfUtf8(escapes: string): string | undefined {
  try {
    return decodeURIComponent(escapes);
  } catch {
    return undefined;
  }
}

/** A byte that is not UTF-8 becomes U+DC00 + byte, as in every other path. */
function decodeBytes(escapes: string): string {
  let text = '';
  for (let at = 0; at < escapes.length;) {
    const length = [3, 6, 9, 12].find((count) => decodeIfUtf8(escapes.slice(at, at + count)) !== undefined);
    text += length
      ? decodeURIComponent(escapes.slice(at, at + length))
      : String.fromCharCode(0xdc00 + parseInt(escapes.slice(at + 1, at + 3), 16));
    at += length ?? 3;
  }
  return text;
}

function pathOfUrl(url: string, paths: Paths): string | undefined {
  const [, host, escaped] = /^file:\/\/([^/]*)(\/.*)$/i.exec(url) ?? [];
  if (escaped === undefined) return undefined;
  const path = escaped.replace(/(?:%[\da-f]{2})+/gi, decodeBytes);
  const isLocal = host === '' || host === 'localhost';
  if (paths.separator === '/') return isLocal ? path : undefined;
  return isLocal ? path.slice(1) : `//${host}${path}`;
}

/** The files that clipboard text names, one whole path or file URL a line. Any other text names none. */
export function pathsInText(text: string, paths: Paths): string[] {
  const found: string[] = [];
  for (const line of text.split(/\r?\n/)) {
    if (line === '') continue;
    const path = pathOfUrl(line, paths) ?? line.replace(/^"(.*)"$/, '$1');
    if (!paths.isAbsolute(path) || paths.root(path).endsWith('://') || path.includes('\0')) return [];
    found.push(paths.normalize(path));
  }
  return found;
}
