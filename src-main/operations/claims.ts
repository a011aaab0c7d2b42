import { basename } from 'node:path';
import { looseName } from '@shared/files/loose-name';
import type { Change } from '@shared/transfer/changes';
import { filesIn } from '@shared/transfer/copied-files';
import { childOf } from '@workers/disk/inspect';
import type { Claim, Claims, Source } from '@workers/transfer/supervisor';

function addTo(paths: Map<string, string[]>, key: string, path: string): void {
  const known = paths.get(key);
  if (known) known.push(path);
  else paths.set(key, [path]);
}

/** The entries that one job must not overwrite: those that it has yet to take, and those that it has put in place. */
export class ClaimIndex {
  private readonly byIdentity = new Map<string, Claim>();
  /** By loose path, since a job spells all of its targets from one folder. */
  private readonly placed = new Map<string, string[]>();
  /** By loose name, since the target may be another way to a source's folder. */
  private readonly sources = new Map<string, string[]>();
  /** Most copies meet no conflict, and never need the index. */
  private readonly unindexed: Change[] = [];

  addSources(sources: readonly Source[]): void {
    for (const { path, identity } of sources) {
      this.byIdentity.set(identity, 'source');
      addTo(this.sources, looseName(basename(path)), path);
    }
  }

  add(change: Change): void {
    // What is overwritten may have other names, which are no less the user's to overwrite.
    if (change.kind === 'trashed') return;
    if ('identity' in change || change.kind === 'copied-files') this.unindexed.push(change);
  }

  claimsOn({ path, identity }: Source): Claims {
    for (const change of this.unindexed.splice(0)) this.index(change);
    const placed = this.placed.get(looseName(path)) ?? [];
    if (placed.includes(path)) return { claim: 'placed', namesakes: [] };
    // Some network disks give every file the number 0.
    const claim = identity.endsWith(':0') ? undefined : this.byIdentity.get(identity);
    if (claim) return { claim, namesakes: [] };
    const sources = this.sources.get(looseName(basename(path))) ?? [];
    const namesakes = [
      ...placed.map((other) => ({ path: other, claim: 'placed' as const })),
      ...sources.map((other) => ({ path: other, claim: 'source' as const })),
    ];
    return { claim, namesakes };
  }

  private index(change: Change): void {
    if ('identity' in change) this.place(change.to, change.identity);
    if (change.kind !== 'copied-files') return;
    for (const { name, identity } of filesIn(change)) this.place(childOf(change.toFolder, name), identity);
  }

  private place(path: string, identity: string): void {
    this.byIdentity.set(identity, 'placed');
    // An archive is on record once for each file in it.
    if (this.placed.get(looseName(path))?.at(-1) !== path) addTo(this.placed, looseName(path), path);
  }
}
