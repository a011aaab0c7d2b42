import { basename, dirname } from 'node:path';
import { type Change, ofKind } from '@shared/transfer/changes';
import { childOf } from '../disk/inspect';

interface Renamed {
  readonly name: string;
  readonly identity: string;
  readonly stamp: string;
}

/** The items that have another name than before a batch, by their old paths. */
export class Whereabouts {
  readonly renamed = new Map<string, Renamed>();

  constructor(changes: readonly Change[] = []) {
    for (const { from, to, identity, stamp } of ofKind(changes, 'renamed'))
      this.set(from, { name: basename(to), identity, stamp });
  }

  get changes(): Change[] {
    return Array.from(this.renamed, ([from, { identity, stamp }]) => ({
      kind: 'renamed',
      from,
      to: this.locate(from),
      identity,
      stamp,
    }));
  }

  /** Where an old path leads now, since the folders above it may be in the batch too. */
  locate(path: string): string {
    const folder = dirname(path);
    return folder === path
      ? path
      : childOf(this.locate(folder), this.renamed.get(path)?.name ?? basename(path));
  }

  set(path: string, item: Renamed): void {
    if (item.name === basename(path)) this.renamed.delete(path);
    else this.renamed.set(path, item);
  }
}
