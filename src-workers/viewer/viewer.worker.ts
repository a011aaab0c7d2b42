// The viewer's and editor's long work. Failures travel as replies, since a thrown error loses its code.
import type { RequestTo } from '@shared/ipc/contract';
import { type Reply, replyTo } from '@shared/ipc/failure';
import { countLines } from './count-lines';
import { compareWithDisk, loadEditable, saveEditable } from './editable';
import { withFile } from './open-file';
import { search } from './search';

const tasks = {
  'viewer:count-lines': ({ path, encoding, from, until }: RequestTo<'viewer:count-lines'>) =>
    withFile(path, (file) => countLines(file, encoding, from, until)),
  'viewer:search': (step: RequestTo<'viewer:search'>) => withFile(step.path, (file) => search(file, step)),
  'viewer:load': ({ path, encoding }: RequestTo<'viewer:load'>) => loadEditable(path, encoding),
  'viewer:compare': ({ path, version }: RequestTo<'viewer:compare'>) => compareWithDisk(path, version),
  'viewer:time-regex': ({ source, matchesCase, text }: RequestTo<'viewer:time-regex'>) =>
    void text.replace(new RegExp(source, matchesCase ? 'gmu' : 'gimu'), ''),
  'viewer:save': saveEditable,
};

export type TaskName = keyof typeof tasks;

export default function run(task: { name: TaskName; request: never }): Promise<Reply<unknown>> {
  return replyTo<unknown>(() => tasks[task.name](task.request));
}
