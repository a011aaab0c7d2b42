// Roots of a search that lie inside archives.
import { sep } from 'node:path';
import { locate } from '../../archives/locate';
import { follow } from '../../disk/inspect';
import { realPath } from '../../disk/lossless';
import type { Container } from '../tasks';

interface InnerRoot {
  readonly file: string;
  readonly real: string;
  readonly inner: string;
}

/** Undefined for an archive itself, which is searched as the file that it is, unless it is written as `a.zip/`. */
export function rootInArchive(path: string): InnerRoot | undefined {
  const trimmed = path.replace(sep === '/' ? /(?<=[^/])\/+$/ : /(?<=[^/\\:])[/\\]+$/, '');
  const location = locate(trimmed);
  if (!location || (location.inner === '' && trimmed === path)) return undefined;
  const inner = location.inner
    .split('/')
    .filter((part) => part !== '.')
    .join('/');
  return { file: location.file, real: realPath(location.file), inner };
}

/** Each archive is read once, however many roots it holds. */
export function containersOf(roots: readonly InnerRoot[]): Container[] {
  const containers = new Map<string, Container>();
  for (const { file, real, inner } of roots) {
    const { path = file, scopes = [] } = containers.get(real) ?? {};
    const sizeBytes = Number(follow(file)?.size ?? 0);
    containers.set(real, { path, sizeBytes, kind: 'archive', scopes: [...scopes, inner] });
  }
  return [...containers.values()];
}
