// What the viewer and Find's preview give each way of showing a file.
import { useEffect, useEffectEvent, useState } from 'react';
import type { LookUser } from '@shared/looks/look';
import { formatCount } from '@shared/text/format';
import { emptyQuery } from '@shared/viewer/matcher';
import type { LookKind, Query, ViewedFile } from '@shared/viewer/viewing';
import type { FoundHit } from '../open';

export const lookLabels: Readonly<Record<LookKind, string>> = {
  pages: 'Pages',
  table: 'Table',
  markdown: 'Formatted',
  mail: 'Message',
  audio: 'Player',
  video: 'Player',
};

/** Each new one is a step of a search. */
export interface Sought {
  readonly query: Query;
  /** 1 for the next match, -1 for the one before, 0 to stay on one. */
  readonly step: -1 | 0 | 1;
  /** The match to go to. */
  readonly hit?: FoundHit;
}

export function soughtFor(hit: FoundHit): Sought {
  return { query: { ...emptyQuery, text: hit.text.slice(0, 1000) }, step: 0, hit };
}

export interface LookProps {
  readonly file: ViewedFile;
  readonly user: LookUser;
  readonly sought: Sought | undefined;
  /** The part of the status line that the look writes into. */
  readonly status: HTMLElement | null;
  /** Which match is now shown, in words; undefined if there is none. */
  readonly onFound: (note: string | undefined) => void;
  readonly onError: (error: unknown) => void;
}

export const tally = (index: number, count: number) => `${formatCount(index + 1)} of ${formatCount(count)}`;

/** What `load` gives for the file, again whenever that changes on disk. */
export function useLoaded<T>(
  { file: { path, stamp }, user, onError }: Pick<LookProps, 'file' | 'user' | 'onError'>,
  load: (request: { path: string; user: LookUser }) => Promise<T>,
): T | undefined {
  const [value, setValue] = useState<T>();
  const start = useEffectEvent(() => load({ path, user }));
  const fail = useEffectEvent(onError);
  useEffect(() => {
    let isWanted = true;
    start().then(
      (loaded) => isWanted && setValue(() => loaded),
      (error: unknown) => isWanted && fail(error),
    );
    return () => void (isWanted = false);
  }, [path, stamp]);
  return value;
}
