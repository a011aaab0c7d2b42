import { createRequire } from 'node:module';
import type * as Piscina from 'piscina';
import { builtFile } from '../built-file';
import { pickArchives } from './containers/pick-archives';
import { FileSearcher } from './file-searcher';
import { indexFiles } from './index/index-files';
import { Judge } from './index/judge';
import { judgeShard } from './index/shards';
import { Verdicts } from './index/verdicts';
import { Pulse } from './pulse';
import { searchFiles, searchParts } from './search-files';
import type { Outcome, Task } from './tasks';
import { Walker } from './walker';

/** A pool serves one search at a time, so only the latest is kept. */
let current: { id: string; walker: Walker; searcher?: FileSearcher; judge?: Judge } | undefined;

function perform({ plan, work, pulse: buffer }: Task): Outcome {
  const pulse = new Pulse(buffer);
  pulse.begin();
  if (current?.id !== plan.id) current = { id: plan.id, walker: new Walker(plan) };
  if (work.kind === 'walk') return current.walker.walk(work.folders, work.wantsSizes);
  if (work.kind === 'size') return current.walker.size(work.files);
  if (work.kind === 'judge') {
    const judge = plan.index?.isBuilding ? undefined : (current.judge ??= new Judge(plan.query));
    return {
      isShardDamaged: !plan.index || !judgeShard(work.shard, new Verdicts(plan.index.verdicts), judge),
    };
  }
  if (work.kind === 'search' && plan.index?.isBuilding) return indexFiles(plan, work.files, pulse);
  if (work.kind === 'search' && plan.query.text === '') return pickArchives(plan, work.files);

  const searcher = (current.searcher ??= new FileSearcher(plan));
  searcher.reader.pulse = pulse;
  searcher.reader.bytesRead = 0;
  const outcome = work.kind === 'search' ? searchFiles(searcher, work) : searchParts(searcher, work);
  return { ...outcome, bytesRead: searcher.reader.bytesRead };
}

/** Loading the pool's library takes a thread longer than copying this much. */
const worthMovingBytes = 100_000;

/** Many hits are handed over rather than copied, which would leave as much again as garbage on this thread. */
export default function run(task: Task): unknown {
  const outcome = perform(task);
  const buffers = [outcome, ...(outcome.parts ?? [])].flatMap(({ hits }) =>
    hits ? [hits.records.buffer, hits.text.buffer, hits.ranges.buffer] : [],
  );
  if (buffers.reduce((sum, { byteLength }) => sum + byteLength, 0) < worthMovingBytes) return outcome;
  const pool = createRequire(builtFile('app.cjs'))('piscina') as typeof Piscina;
  return pool.move({ [pool.transferableSymbol]: buffers, [pool.valueSymbol]: outcome } as never);
}
