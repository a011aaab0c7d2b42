import { useEffect, useRef, useState } from 'react';
import { failureOf } from '@shared/failure';
import type { ViewedFile, ViewedFolder } from '@shared/viewer/viewing';
import { request } from '../app/ipc';
import { poll } from './poll';

export type Inspection =
  | ViewedFile
  | ViewedFolder
  | { readonly kind: 'failure'; readonly path: string; readonly message: string; readonly stamp?: undefined };

const lagMs = 250;

/** What is at `path`, kept up to date. After a change of path it lags a little, so that nothing flashes. */
export function useInspection(path: string): Inspection | undefined {
  const [inspection, setInspection] = useState<Inspection>();
  const reading = useRef(Promise.resolve());

  useEffect(() => {
    let isWanted = true;
    let stamp: string | undefined;
    async function look() {
      if (!isWanted) return;
      try {
        if (stamp && stamp === (await request('viewer:stamp', path))) return;
        const found = await request('viewer:inspect', path);
        stamp = found.stamp;
        if (isWanted) setInspection(found);
      } catch (error) {
        stamp = undefined;
        if (isWanted) setInspection({ kind: 'failure', path, message: failureOf(error).message });
      }
    }
    // One at a time: a cursor that races down a slow disk reads only where it stops.
    const lookInTurn = () => (reading.current = reading.current.then(look));
    void lookInTurn();
    const lag = setTimeout(() => setInspection((old) => (old?.path === path ? old : undefined)), lagMs);
    const stop = poll(lookInTurn);
    return () => {
      isWanted = false;
      clearTimeout(lag);
      stop();
    };
  }, [path]);

  return inspection;
}
