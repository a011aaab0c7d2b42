// A search by name inside one archive, in a reader process.
import { basename } from 'node:path';
import type { EntryAddress } from '@shared/find/results';
import { type HitRun, batchOfNames, namedRun } from '../hits';
import { skipReason, walkArchive } from './archive-walk';
import { ArchiveMask } from './kinds';
import type { SearchRequest } from './protocol';
import { seenFrom } from './scopes';
import type { Steps } from './steps';

export async function listNames({ container, plan }: SearchRequest, steps: Steps): Promise<void> {
  const { path, sizeBytes, scopes } = container;
  const mask = new ArchiveMask(plan.query);
  const folders = new Set<string>();

  function meet(entry: EntryAddress, isFolder: boolean, rootDepth: number): void {
    const seen = (inside: readonly string[]) => seenFrom(inside, rootDepth).at(-1);
    const outer = entry.inside.slice(0, -1);
    const parts = (entry.inside.at(-1) ?? '').split('/').filter((part) => part !== '' && part !== '.');
    // Many archives name a folder only in the paths of its files.
    const runs: HitRun[] = (isFolder ? parts : parts.slice(0, -1)).flatMap((_, depth) => {
      const folder = parts.slice(0, depth + 1).join('/');
      const inside = [...outer, folder];
      const isNew = folders.size < folders.add(inside.join('\0')).size;
      const below = isNew ? seen(inside) : undefined;
      return below !== undefined && mask.lists(below, true)
        ? [{ ...namedRun(path, 'folder'), entry: { inside, position: entry.position } }]
        : [];
    });
    if (!isFolder && mask.lists(seen([...outer, parts.join('/')]) ?? '', false))
      runs.push({ ...namedRun(path, 'file'), entry });
    if (runs.length > 0) steps.news.hits.push(batchOfNames(runs));
  }
  const problem = (entry: EntryAddress | undefined, reason: string) =>
    void steps.news.problems.push({ path, inside: entry?.inside, reason });

  await walkArchive(path, sizeBytes, steps, {
    reach: plan.query,
    scopes,
    meet,
    problem,
    // No entry is ever wanted for its content.
    verdict: ({ inside }, rootDepth) => mask.verdict(basename(path), seenFrom(inside, rootDepth)),
    document: () => Promise.resolve(false),
    file: () => Promise.resolve(),
  }).catch((error: unknown) => problem(undefined, skipReason(error)));
}
