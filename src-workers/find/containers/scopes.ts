// A search that starts inside an archive. A scope is the path of its root there, with `/` between its parts.
import { isNamedLikeArchive } from '@shared/archives/file-names';
import type { EntryAddress } from '@shared/find/results';

const partsOf = (path: string) => path.split('/').filter((part) => part !== '' && part !== '.');

/** The address as seen from a root that is `depth` names deep, which is what masks and hidden names are judged by. */
export function seenFrom(inside: readonly string[], depth: number): string[] {
  let left = depth;
  return inside.flatMap((path) => {
    if (left === 0) return path;
    const parts = partsOf(path);
    const rest = parts.slice(left);
    left = Math.max(0, left - parts.length);
    return rest.length > 0 ? rest.join('/') : [];
  });
}

export class Scopes {
  private readonly met = new Set<string>();

  constructor(private readonly scopes: readonly string[] = ['']) {}

  /** Those in which no entry has been seen. */
  get missing(): string[] {
    return this.scopes.filter((scope) => scope !== '' && !this.met.has(scope));
  }

  /** How deep the root lies that takes the entry in. 'on-the-way' is for an archive that holds a root, or is one. */
  depthOf({ inside, inner }: EntryAddress, isFile: boolean): number | 'on-the-way' | undefined {
    if (this.scopes.includes('')) return 0;
    const path = partsOf(inner ?? inside.join('/')).join('/');
    const holding = this.scopes.filter((scope) => `${path}/`.startsWith(`${scope}/`));
    for (const scope of holding) this.met.add(scope);
    const [outermost] = holding.toSorted((a, b) => a.length - b.length);
    if (outermost !== undefined && outermost !== path) return partsOf(outermost).length;
    if (!isFile) return undefined;
    const isEntered =
      outermost === undefined
        ? this.scopes.some((scope) => scope.startsWith(`${path}/`))
        : isNamedLikeArchive(path);
    if (isEntered) return 'on-the-way';
    return outermost === undefined ? undefined : partsOf(path).length - 1;
  }
}
