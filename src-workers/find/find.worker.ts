import { assertNever } from '@shared/assert-never';
import { FileSearcher } from './file-searcher';
import { Pulse } from './pulse';
import { searchFiles, searchParts } from './search-files';
import type { Outcome, Task } from './tasks';
import { Walker } from './walker';

/** A pool serves one search at a time, so only the latest is kept. */
let current: { id: string; walker: Walker; searcher?: FileSearcher } | undefined;

export default function run({ plan, work, pulse }: Task): Outcome {
  if (current?.id !== plan.id) current = { id: plan.id, walker: new Walker(plan) };
  if (work.kind === 'walk') return current.walker.walk(work.folders, work.wantsSizes);
  if (work.kind === 'size') return current.walker.size(work.files);

  const searcher = (current.searcher ??= new FileSearcher(plan));
  searcher.reader.pulse = new Pulse(pulse);
  if (work.kind === 'search') return searchFiles(searcher, work);
  return work.kind === 'parts' ? searchParts(searcher, work) : assertNever(work);
}
