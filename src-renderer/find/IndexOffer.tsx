import { Zap } from 'lucide-react';
import { useState } from 'react';
import type { ResultsSummary } from '@shared/find/results';
import { isServerPath } from '@shared/servers/address';
import { request } from '../app/ipc';
import { Button } from '../ui/Button';
import { showError, showToast } from '../ui/toasts';

const large = { files: 5000, bytes: 200_000_000, elapsedMs: 2000 };

/** For a search of folders that had been searched before. */
export function IndexOffer({ summary: { query, ending, isIndexed } }: { summary: ResultsSummary }) {
  const [isTaken, setTaken] = useState(false);
  if (
    !ending ||
    isIndexed ||
    isTaken ||
    query.text === '' ||
    query.roots.length > 1 ||
    query.roots.some(isServerPath)
  )
    return null;
  const { filesDone, bytesDone } = ending.progress;
  const isLarge = filesDone >= large.files || bytesDone >= large.bytes || ending.elapsedMs >= large.elapsedMs;
  if (!isLarge || filesDone < 2) return null;

  async function take(): Promise<void> {
    setTaken(true);
    await request('find:index', query.roots[0] ?? '');
    if (await request('find:is-indexed', query))
      showToast('The folder is indexed. Results there now follow your typing.');
  }
  return (
    <Button
      variant="quiet"
      icon={Zap}
      title="Later searches here show their hits at once. Settings lists the indexes."
      onClick={() => void take().catch(showError)}
    >
      Index this folder
    </Button>
  );
}
