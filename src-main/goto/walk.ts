// Walks the roots level by level, with a queue for each disk so that one that hangs holds up no other. Hidden folders
// come last, so that they are what the limit on names cuts off. The walk has processes of its own: the panes' helpers
// would be kept busy, and would keep the memory afterwards.
import { failureOf } from '@shared/failure';
import { withTilde } from '@shared/goto/home';
import type { JobProblem } from '@shared/jobs/job';
import { LimitedChild } from '@workers/child-process';
import { isOutOfTheWay } from '@workers/goto/detours';
import type { FoldersToList, listFolders } from '@workers/goto/list-folders';
import { Disks } from '../helpers/disks';
import { whileDiskAnswers } from '../helpers/patience';

const foldersAtOnce = 400;
const disksAtOnce = 4;
/** The time is for a mount that the system's table does not show, and that hangs while the disk around it answers. */
const limits = { timeMs: 20_000, memoryMb: 1024, flags: ['--max-semi-space-size=4'] };
const systemMounts = /^(proc|sysfs|devtmpfs|devpts|cgroup2?)$/;

export interface WalkOrders {
  readonly home: string;
  readonly roots: readonly string[];
  readonly maxNames: number;
  readonly signal: AbortSignal;
  /** The walk waits for it. */
  readonly onBlock: (block: Uint8Array) => Promise<void>;
  readonly onProblem: (problem: JobProblem) => void;
}

type Lister = LimitedChild<FoldersToList, ReturnType<typeof listFolders>>;

interface Lane {
  readonly disk: string;
  /** The roots and mount points by which the walk came onto it. */
  readonly entrances: string[];
  readonly first: string[];
  readonly last: string[];
  /** After a step that never ended, its folders go one at a time until the one at fault is known. */
  suspectCount: number;
  isBusy: boolean;
}

/** Gives whether it stopped at the limit. */
export async function walk({
  home,
  roots,
  maxNames,
  signal,
  onBlock,
  onProblem,
}: WalkOrders): Promise<boolean> {
  const disks = new Disks();
  const lanes = new Map<string, Lane>();
  const steps = new Set<Promise<void>>();
  const listers: Lister[] = [];
  let nameCount = 0;

  function enter(folder: string): void {
    const disk = disks.of(folder);
    const lane = lanes.get(disk) ?? {
      disk,
      entrances: [],
      first: [],
      last: [],
      suspectCount: 0,
      isBusy: false,
    };
    lanes.set(disk, lane);
    lane.entrances.push(folder);
    lane.first.push(folder);
  }

  function route(lane: Lane, folder: string): void {
    if (roots.includes(folder)) return;
    const mountType = disks.mounts.get(folder);
    if (mountType === undefined)
      (isOutOfTheWay(withTilde(folder, home)) ? lane.last : lane.first).push(folder);
    else if (!systemMounts.test(mountType)) enter(folder);
  }

  function giveUp(lane: Lane, queue: string[], folders: string[], error: unknown): void {
    const { code, message, reason = message } = failureOf(error);
    if (code === 'busy') {
      for (const entrance of lane.entrances.splice(0))
        onProblem({ path: entrance, reason: 'its disk does not answer' });
      lane.first.length = lane.last.length = 0;
    } else if (folders.length > 1) {
      queue.unshift(...folders);
      lane.suspectCount = folders.length;
    } else {
      for (const folder of folders) onProblem({ path: folder, reason });
      lane.suspectCount = 0;
    }
  }

  async function step(lane: Lane): Promise<void> {
    const queue = lane.first.length > 0 ? lane.first : lane.last;
    const folders = queue.splice(0, lane.suspectCount-- > 0 ? 1 : foldersAtOnce);
    const lister: Lister = listers.pop() ?? new LimitedChild('list-folders', limits);
    const listed = await whileDiskAnswers(lane.disk, 'reading', (silence) =>
      lister.ask({ folders, home, roots }, lane.disk, AbortSignal.any([signal, silence])),
    ).catch((error: unknown) => {
      signal.throwIfAborted();
      giveUp(lane, queue, folders, error);
    });
    listers.push(lister);
    if (!listed) return;
    queue.unshift(...folders.slice(listed.doneCount));
    for (const folder of listed.subfolders) route(lane, folder);
    listed.problems.forEach(onProblem);
    nameCount += listed.nameCount;
    await onBlock(listed.block);
  }

  const waitingLanes = () =>
    [...lanes.values()].filter(({ isBusy, first, last }) => !isBusy && first.length + last.length > 0);

  function startSteps(): void {
    for (const lane of nameCount < maxNames ? waitingLanes().slice(0, disksAtOnce - steps.size) : []) {
      lane.isBusy = true;
      const stepping: Promise<void> = step(lane).finally(() => {
        lane.isBusy = false;
        steps.delete(stepping);
      });
      steps.add(stepping);
    }
  }

  roots.forEach(enter);
  try {
    for (startSteps(); steps.size > 0; startSteps()) await Promise.race(steps);
    return waitingLanes().length > 0;
  } finally {
    await Promise.allSettled(steps);
    for (const lister of listers) lister.stop();
  }
}
