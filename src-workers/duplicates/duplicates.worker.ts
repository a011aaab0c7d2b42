import type { DuplicatesQuery } from '@shared/duplicates/groups';
import { type Reply, replyTo } from '@shared/failure';
import { JobControl } from '@shared/jobs/control';
import { ProgressCounters } from '@shared/jobs/progress-counters';
import type { WalkedFolder } from '../disk/walk';
import { type DigestWork, type Digests, digestFiles } from './digest';
import { type Listing, listFolders, listRoots } from './list';

export type Work =
  | { readonly kind: 'roots'; readonly query: DuplicatesQuery; readonly homeTrash: string }
  | {
      readonly kind: 'list';
      readonly query: DuplicatesQuery;
      readonly folders: WalkedFolder[];
      readonly homeTrash: string;
    }
  | ({ readonly kind: 'digest' } & DigestWork);

export interface Task {
  readonly work: Work;
  readonly control: SharedArrayBuffer;
  readonly progress: SharedArrayBuffer;
}

function perform({ work, control, progress }: Task): Listing | Digests {
  if (work.kind === 'roots') return listRoots(work.query, work.homeTrash);
  if (work.kind === 'list')
    return listFolders(work.folders, work.query, work.homeTrash, new JobControl(control));
  return digestFiles(work, new JobControl(control), new ProgressCounters(progress));
}

export default function run(task: Task): Promise<Reply<Listing | Digests>> {
  return replyTo(() => perform(task));
}
