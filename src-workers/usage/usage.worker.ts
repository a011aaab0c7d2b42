import { type Reply, replyTo } from '@shared/failure';
import { type SizedSlice, type SizingWork, sizeFolders } from './size-folders';

export default function run(work: SizingWork): Promise<Reply<SizedSlice>> {
  return replyTo(() => sizeFolders(work));
}
