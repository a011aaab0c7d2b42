import { relative } from 'node:path';
import { type SearchOptions, prepareSearch } from '@main/find/search';
import { Job } from '@main/jobs/job';
import { defaultQuery } from '@shared/find/default-query';
import type { Query } from '@shared/find/query';
import { pathInside } from '@shared/jobs/job';
import { lineOf, offsetOf, placeOf, rangesOf, textOf } from '@workers/find/hits';

/** Starts a real search of `root` on real workers. Paths in the results are relative to it. */
export async function startSearch(root: string, query: Partial<Query>, options: SearchOptions = {}) {
  const hits: {
    path: string;
    kind: string;
    line?: number;
    offset?: number;
    text?: string;
    marked?: string[];
    place?: string;
  }[] = [];
  const run = await prepareSearch(
    { ...defaultQuery, roots: [root], ...query },
    (batch) => {
      for (const file of batch.runs) {
        const place = { path: pathInside(relative(root, file.path), file.entry?.inside), kind: file.kind };
        if (file.hitCount === 0) hits.push(place);
        for (let hit = file.firstHit; hit < file.firstHit + file.hitCount; hit++) {
          const text = textOf(batch, hit);
          const marked = rangesOf(batch, hit).flatMap((start, index, all) =>
            index % 2 ? [] : [text.slice(start, all[index + 1])],
          );
          hits.push({
            ...place,
            line: lineOf(batch, file, hit),
            offset: offsetOf(batch, file, hit),
            place: placeOf(file, hit),
            text,
            marked,
          });
        }
      }
    },
    options,
  );
  const job = new Job(1, { kind: 'search', title: 'Test', run });
  job.start();
  const finished = async () => {
    const snapshot = await job.ended();
    if (snapshot.status === 'failed') throw job.error;
    // A stable sort: the order within each file is the engine's.
    hits.sort((a, b) => (a.path < b.path ? -1 : Number(a.path > b.path)));
    const skipped = Object.fromEntries(
      job.problems.map(({ path, inside, reason }) => [pathInside(relative(root, path), inside), reason]),
    );
    return { ...snapshot, hits, skipped, paths: [...new Set(hits.map((hit) => hit.path))] };
  };
  return { job, hits, finished };
}

export async function search(root: string, query: Partial<Query>, options: SearchOptions = {}) {
  return (await startSearch(root, query, options)).finished();
}
