import type { ReplaceOutlook } from '@shared/replace/target';
import { Targets } from '../replace/targets';
import type { FoundFile } from './found-file';
import type { Results } from './results';

function shownTickedLines(file: FoundFile): number[] {
  return Array.from(file.shownFrom(0)).flatMap(({ line, isContext }) =>
    !isContext && file.hasTicked(line) ? [line] : [],
  );
}

/** What is ticked. Hits that were only counted go with it, unless a filter picks among those that are listed. */
export async function tickedIn(results: Results): Promise<{ chosen: Targets; outlook: ReplaceOutlook }> {
  const files = await results.shownFiles();
  const { filter, keptLines, matchedLines } = results.summary;
  const chosen = new Targets();
  let lineCount = 0;
  for (const file of files) {
    const { isTicked, otherwise } = file;
    const only = filter !== '' ? shownTickedLines(file) : isTicked ? undefined : [...otherwise];
    const count = only?.length ?? file.shownHits - otherwise.size;
    if (count === 0 && file.first.kind === 'text') continue;
    const before = chosen.targets.length;
    chosen.add(file.first, only ? { only } : otherwise.size > 0 ? { except: [...otherwise] } : {});
    if (chosen.targets.length > before) lineCount += count;
  }
  const hasUnlisted = filter === '' && (results.unlisted.length > 0 || keptLines < matchedLines);
  if (hasUnlisted) for (const run of results.unlisted) chosen.add(run);
  const outlook = { fileCount: chosen.targets.length, lineCount, hasUnlisted, leftCount: chosen.left.length };
  return { chosen, outlook };
}
