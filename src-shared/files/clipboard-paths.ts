import type { Paths } from './paths';

function pathOfUrl(url: string, paths: Paths): string | undefined {
  const [, host, escaped] = /^file:\/\/([^/]*)(\/.*)$/i.exec(url) ?? [];
  if (escaped === undefined) return undefined;
  let path: string;
  try {
    path = decodeURIComponent(escaped);
  } catch {
    return undefined;
  }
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
    if (!paths.isAbsolute(path) || path.includes('\0')) return [];
    found.push(paths.normalize(path));
  }
  return found;
}
