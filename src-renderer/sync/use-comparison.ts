import { useEffect, useState } from 'react';
import type { RequestTo } from '@shared/ipc/contract';
import { failureOf } from '@shared/failure';
import type { Difference, Hidden, Places } from '@shared/sync/comparison';
import { request } from '../app/ipc';

export type Question = Required<RequestTo<'sync:compare'>>;

export interface Compared {
  readonly jobId: number;
  readonly differences: readonly Difference[];
  readonly equalCount: number;
  readonly hidden: Hidden;
  readonly places?: Places;
}

export interface ComparisonState {
  readonly jobId?: number;
  readonly compared?: Compared;
  readonly error?: string;
  readonly isCancelled?: boolean;
}

async function collect(jobId: number): Promise<Compared> {
  const { differenceCount, ...counts } = await request('sync:result', jobId);
  const differences: Difference[] = [];
  while (differences.length < differenceCount)
    differences.push(...(await request('sync:page', { jobId, start: differences.length })));
  return { jobId, differences, ...counts };
}

/** Compares whenever it is given a new question, and stops when the component goes. */
export function useComparison(question: Question): ComparisonState {
  const [state, setState] = useState<ComparisonState & { question?: Question }>({});
  useEffect(() => {
    let isWanted = true;
    const show = (next: ComparisonState) => isWanted && setState({ ...next, question });
    void (async () => {
      try {
        const jobId = await request('sync:compare', question);
        show({ jobId });
        show({ compared: await collect(jobId) });
      } catch (error) {
        const { code, message } = failureOf(error);
        show(code === 'cancelled' ? { isCancelled: true } : { error: message });
      }
    })();
    return () => {
      isWanted = false;
      void request('sync:forget');
    };
  }, [question]);
  return state.question === question ? state : {};
}
