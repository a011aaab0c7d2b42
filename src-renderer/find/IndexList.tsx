import { Plus, RotateCw, Trash2 } from 'lucide-react';
import { useCallback, useEffect, useState } from 'react';
import type { IndexInfo } from '@shared/find/indexes';
import { hasEnded } from '@shared/jobs/job';
import { formatBytes, formatDateTime, plural, printable } from '@shared/text/format';
import { request } from '../app/ipc';
import { useIsActiveView } from '../app/navigation';
import { useJobs } from '../jobs/jobs';
import { Button, IconButton } from '../ui/Button';
import { showError } from '../ui/toasts';

const update = (folder: string) => request('find:index', folder).catch(showError);

async function add(): Promise<void> {
  for (const folder of await request('desktop:pick-folders', { title: 'Index a folder' }))
    await update(folder);
}

export function IndexList() {
  const isInSight = useIsActiveView('settings');
  const busyCount = useJobs(
    (jobs) => jobs.filter(({ kind, status }) => kind === 'index' && !hasEnded(status)).length,
  );
  const [indexes, setIndexes] = useState<IndexInfo[]>([]);
  const refresh = useCallback(() => request('find:indexes').then(setIndexes, showError), []);
  useEffect(() => {
    if (isInSight) void refresh();
  }, [isInSight, busyCount, refresh]);

  return (
    <>
      <div className="setting">
        <span className="setting-name">
          Indexed folders
          <small className="muted">Hits there show as you type. An index never changes what is found.</small>
        </span>
        <Button icon={Plus} onClick={() => void add().catch(showError)}>
          Index a folder
        </Button>
      </div>
      {indexes.map(({ folder, state }) => (
        <div key={folder} className="setting" role="group" aria-label={`Index of ${printable(folder)}`}>
          <span className="setting-name">
            <span className="truncate selectable" title={folder}>
              {printable(folder)}
            </span>
            <small className="muted">
              {state
                ? `${plural(state.fileCount, 'file')} in ${formatBytes(state.sizeBytes)}, updated ${formatDateTime(state.updatedAtMs)}`
                : busyCount > 0
                  ? 'Being built…'
                  : 'Unfinished or damaged. The next search there rebuilds it.'}
            </small>
          </span>
          <IconButton label="Update the index" icon={RotateCw} onClick={() => void update(folder)} />
          <IconButton
            label="Remove the index"
            icon={Trash2}
            onClick={() => void request('find:remove-index', folder).then(refresh, showError)}
          />
        </div>
      ))}
    </>
  );
}
