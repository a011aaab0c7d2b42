import { useEffect, useEffectEvent, useState } from 'react';
import type { Box } from '@shared/looks/look';
import { request } from '../../app/ipc';
import { type LookProps, type Sought, tally } from './look';

export interface PageMatch {
  readonly page: number;
  readonly index: number;
  readonly count: number;
  readonly boxes: readonly Box[];
}

/** The match that a search in a PDF stands on. A search that has none starts from `pageInSight`. */
export function usePageSearch(
  props: LookProps,
  pageCount: number,
  pageInSight: number,
): PageMatch | undefined {
  const { file, user, sought, onFound, onError } = props;
  const [match, setMatch] = useState<PageMatch>();

  const locate = useEffectEvent(async ({ query, step, hit }: Sought): Promise<PageMatch | undefined> => {
    const asked = { path: file.path, user, query };
    async function on(page: number, choose: (likeliest: number, count: number) => number) {
      const { matches, likeliest } = await request('looks:match-page', { ...asked, page, around: hit });
      const index = choose(likeliest, matches.length);
      const boxes = matches[index];
      return boxes && { page, index, count: matches.length, boxes };
    }
    if (hit) {
      const page = Number(/^page (\d+)/.exec(hit.place ?? '')?.[1] ?? 0) - 1;
      // A comment's text is not on the page, though the same words may be.
      const isOnPage = page >= 0 && page < pageCount && !hit.place?.endsWith('comment');
      return isOnPage ? on(page, (likeliest) => likeliest) : undefined;
    }
    const from = match && Math.abs(match.page - pageInSight) <= 1 && step !== 0 ? match : undefined;
    const near = from && (await on(from.page, () => from.index + step));
    if (near) return near;
    const first = from ? (from.page + step + pageCount) % pageCount : pageInSight;
    const page = await request('looks:find-page', { ...asked, page: first, isBackward: step < 0 });
    return page === undefined ? undefined : on(page, (_, count) => (step < 0 ? count - 1 : 0));
  });
  const finish = useEffectEvent((found: PageMatch | undefined) => {
    setMatch(found);
    onFound(found && `${tally(found.index, found.count)} on page ${found.page + 1}`);
  });
  const fail = useEffectEvent(onError);

  useEffect(() => {
    if (!sought || pageCount === 0) return undefined;
    let isWanted = true;
    locate(sought).then(
      (found) => isWanted && finish(found),
      (error: unknown) => isWanted && fail(error),
    );
    return () => void (isWanted = false);
  }, [sought, pageCount]);

  return sought && match;
}
