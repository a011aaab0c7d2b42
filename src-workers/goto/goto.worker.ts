// Holds the names and searches them, for src-main/goto. It never reads a user's folders, and its memory goes when it does.
import { replyTo } from '@shared/failure';
import { free } from './free';
import { Names, type Outlook } from './names';

let names: Names;

const tasks = {
  load: ({ file, home }: { file: string; home: string }) => (names = new Names(file, home)).count(),
  lookFrom: (outlook: Outlook) => names.lookFrom(outlook),
  beginWalk: () => names.beginWalk(),
  add(block: ArrayBuffer) {
    // A copy made on this thread reuses the memory of the blocks that were replaced; main's does not.
    names.add(block.slice(0));
    free(block);
    return names.count();
  },
  endWalk() {
    names.endWalk();
    return names.count();
  },
  save: () => names.save(),
  search: (search: { text: string; limit: number }) => names.search(search),
};

export type NameTasks = typeof tasks;

export interface NameRequest {
  readonly task: keyof NameTasks;
  readonly input: unknown;
}

export default ({ task, input }: NameRequest) => replyTo((): unknown => tasks[task](input as never));
