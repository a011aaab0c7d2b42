import { useEffect, useState } from 'react';
import type { Entries } from '@shared/files/entries';
import { formatCount } from '@shared/text/format';
import { knownTags, readTags } from '../looks/tags';
import { rearrangeTab } from './panes';
import { taggedFile } from './tagged';

/** For a tab that is sorted by a tag: reads those of all its files, says how far it is, and then sorts again. */
export function TagSorting({ tabId, entries }: { tabId: number; entries: Entries }) {
  const [progress, setProgress] = useState<string>();
  useEffect(() => {
    const wanted = new AbortController();
    const files = Array.from({ length: entries.count }, (_, entry) => taggedFile(entries, entry) ?? [])
      .flat()
      .filter((file) => !knownTags(file));
    const report = (count: number) => setProgress(`${formatCount(count)} of ${formatCount(files.length)}`);
    void readTags(files, wanted.signal, report).then(() => {
      if (wanted.signal.aborted) return;
      setProgress(undefined);
      rearrangeTab(tabId, ({ sort }) => ({ sort: { ...sort } }));
    });
    return () => wanted.abort();
  }, [tabId, entries]);
  return progress && <span className="pane-typed">Reading tags to sort: {progress}</span>;
}
