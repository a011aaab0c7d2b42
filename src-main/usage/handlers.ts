import { basename } from 'node:path';
import { type Reply, UserError, valueOrThrow } from '@shared/failure';
import type { Handlers } from '@shared/ipc/contract';
import { maxProblemsKept } from '@shared/jobs/job';
import type { SizedSlice, SizingWork } from '@workers/usage/size-folders';
import type { Job } from '../jobs/job';
import { hardwareThreads, withPool } from '../jobs/pools';
import type { Services } from '../services';
import { UsageTree } from './tree';

const threads = Math.max(2, Math.min(hardwareThreads, 8));

/** Sizes `folders` afresh, and whatever lies below them that the tree does not have. */
async function size(tree: UsageTree, folders: readonly string[], job: Job): Promise<void> {
  const buffers = { control: job.control.buffer, progress: job.progress.buffer };
  await withPool('usage', threads, async (pool) => {
    const waiting: string[] = [];
    async function slice(some: readonly string[], isShallow: boolean): Promise<void> {
      const work: SizingWork = { folders: some, isShallow, device: tree.device, ...buffers };
      const { sized, unreached, root } = valueOrThrow((await pool.run(work)) as Reply<SizedSlice>);
      if (root) [tree.device, tree.rootBytes] = [root.device, root.bytes];
      for (const folder of sized) tree.add(folder);
      for (const path of unreached) if (!tree.has(path)) waiting.push(path);
    }
    await slice(folders, true);
    await drain(waiting, (some) => slice(some, false));
  });
  tree.settle();
}

/** Shares out a list that grows as it is worked on, and waits for every task that it has started. */
async function drain(waiting: string[], work: (some: string[]) => Promise<void>): Promise<void> {
  const running = new Set<Promise<unknown>>();
  try {
    while (waiting.length > 0 || running.size > 0) {
      while (waiting.length > 0 && running.size < threads) {
        const share = Math.min(500, Math.ceil(waiting.length / (threads - running.size + 1)));
        const task: Promise<unknown> = work(waiting.splice(-share)).then(() => running.delete(task));
        running.add(task);
      }
      await Promise.race(running);
    }
  } finally {
    await Promise.allSettled(running);
  }
}

export function createHandlers({ jobs }: Services): Handlers<'usage'> {
  let tree: UsageTree | undefined;
  let last: Job | undefined;

  /** Gives false if it was cancelled. */
  async function run(sized: UsageTree, folders: readonly string[]): Promise<boolean> {
    const title = `Sizing ${basename(sized.root) || sized.root}`;
    const job = (last = jobs.add({
      kind: 'measure',
      title,
      lane: 'usage',
      run: (self) => size(sized, folders, self),
    }));
    const { status } = await job.ended();
    jobs.dismiss(job.id);
    if (status === 'failed') throw job.error;
    return status === 'done';
  }

  function close(): void {
    last?.cancel();
    tree = undefined;
  }

  return {
    'usage:scan'(root) {
      close();
      return run((tree = new UsageTree(root)), [root]);
    },
    async 'usage:update'(folders) {
      const known = folders.filter((folder) => tree?.has(folder));
      if (tree && known.length > 0) await run(tree, known);
    },
    'usage:view'(path) {
      const view = tree?.view(path);
      if (!view) throw new UserError('cancelled', 'The folder has not been sized.');
      return view;
    },
    'usage:problems': () => tree?.problems().slice(0, maxProblemsKept) ?? [],
    'usage:close': close,
  };
}
