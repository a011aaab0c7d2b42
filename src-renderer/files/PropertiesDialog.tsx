import './properties.css';
import { Fragment, useEffect, useState } from 'react';
import type { FolderSize } from '@shared/files/listing';
import { type ModeChange, changedMode, noModeChange } from '@shared/files/mode-change';
import type { Properties } from '@shared/files/properties';
import { failureOf } from '@shared/failure';
import { isServerPath, noUndo } from '@shared/servers/address';
import { formatBytes, formatDateTime, plural, printable } from '@shared/text/format';
import { request } from '../app/ipc';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { showOverlay } from '../ui/overlays';
import { describeFiles } from './clipboard';
import { paths } from '../ui/paths';
import { PermissionsEditor } from './PermissionsEditor';
import { askTreePermissions } from './TreePermissionsDialog';

const ticket = 'properties';
const kindNames = {
  file: 'File',
  folder: 'Folder',
  special: 'Pipe, socket or device',
  'broken-link': 'Broken link',
};

/** The size of all the items with everything inside them; undefined until that is known. */
function useTotal(items: readonly Properties[]): FolderSize | undefined {
  const [total, setTotal] = useState<FolderSize>();
  useEffect(() => {
    let isWanted = true;
    void (async () => {
      const sum = { bytes: 0, files: 0, folders: 0, unreadable: 0 };
      for (const { kind, path, sizeBytes } of items) {
        if (!isWanted) return;
        if (kind === 'file') sum.bytes += sizeBytes;
        if (items.length > 1) sum[kind === 'folder' ? 'folders' : 'files']++;
        if (kind !== 'folder') continue;
        const inside = await request('files:measure', { ticket, path }).catch(() => undefined);
        if (inside)
          for (const field of ['bytes', 'files', 'folders', 'unreadable'] as const)
            sum[field] += inside[field];
        else sum.unreadable++;
      }
      setTotal(sum);
    })();
    return () => {
      isWanted = false;
      void request('files:give-up', ticket);
    };
  }, [items]);
  return total;
}

const exactSize = (bytes: number) =>
  bytes < 1000 ? plural(bytes, 'byte') : `${formatBytes(bytes)} (${plural(bytes, 'byte')})`;

function factsOf(
  items: readonly Properties[],
  total: FolderSize | undefined,
): [string, string | undefined][] {
  const shared = (fact: (item: Properties) => string | undefined) => {
    const values = [...new Set(items.map(fact))];
    return values.length > 1 ? 'Various' : values[0];
  };
  const date = (field: 'modifiedMs' | 'createdMs' | 'accessedMs') =>
    shared((item) => (Number.isNaN(item[field]) ? undefined : formatDateTime(item[field])));
  const unread = total?.unreadable ? `; ${plural(total.unreadable, 'item')} could not be read` : '';
  const holdsMore = items.length > 1 || items[0]?.kind === 'folder';
  const measuring = 'Measuring…';
  return [
    ['Kind', shared((item) => kindNames[item.kind])],
    ['Link to', items.length === 1 ? items[0]?.linkTarget : undefined],
    ['Folder', shared((item) => paths.parent(item.path))],
    ['Size', total ? exactSize(total.bytes) + unread : measuring],
    [
      'Contains',
      !holdsMore
        ? undefined
        : total
          ? `${plural(total.files, 'file')}, ${plural(total.folders, 'folder')}`
          : measuring,
    ],
    ['Modified', date('modifiedMs')],
    ['Created', date('createdMs')],
    ['Accessed', date('accessedMs')],
    ['Owner', shared((item) => item.owner)],
    ['Group', shared((item) => item.group)],
  ];
}

function PropertiesDialog({ items, close }: { items: readonly Properties[]; close: () => void }) {
  const total = useTotal(items);
  /** Undefined while what has been typed is no mode. */
  const [change, setChange] = useState<ModeChange | undefined>(noModeChange);
  const [error, setError] = useState<string>();
  const changeable = items.filter((item) => item.kind !== 'broken-link');
  const isChanged = change !== undefined && changeable.some(({ mode }) => changedMode(mode, change) !== mode);

  async function apply() {
    if (!change) return;
    try {
      if (isChanged)
        await request('tools:change-modes', {
          paths: changeable.map(({ path }) => path),
          files: change,
          folders: change,
          isDeep: false,
        });
      close();
    } catch (failure) {
      setError(failureOf(failure).message);
    }
  }

  return (
    <Dialog
      title={`Properties of ${describeFiles(items.map(({ path }) => path))}`}
      onClose={close}
      onSubmit={() => void apply()}
      actions={
        <>
          {items.some(({ kind }) => kind === 'folder') && (
            <Button
              onClick={() => void askTreePermissions(changeable).then((isQueued) => isQueued && close())}
            >
              Permissions inside…
            </Button>
          )}
          <span className="spacer" />
          {isChanged && <Button onClick={close}>Cancel</Button>}
          <Button type="submit" variant="primary" disabled={!change} data-autofocus>
            {isChanged ? 'Change permissions' : 'Close'}
          </Button>
        </>
      }
    >
      <dl className="properties selectable">
        {factsOf(items, total).map(
          ([name, value]) =>
            value && (
              <Fragment key={name}>
                <dt>{name}</dt>
                <dd>{printable(value)}</dd>
              </Fragment>
            ),
        )}
      </dl>
      {changeable.length > 0 && (
        <PermissionsEditor modes={changeable.map(({ mode }) => mode)} onChange={setChange} />
      )}
      {isChanged && changeable.some((item) => item.linkTarget !== undefined) && (
        <p className="muted">For a link, this changes what it leads to.</p>
      )}
      {isChanged && items.some(({ path }) => isServerPath(path)) && <p className="muted">{noUndo}</p>}
      {error && (
        <p className="error-text" role="alert">
          {printable(error)}
        </p>
      )}
    </Dialog>
  );
}

/** With `isForPermissions`, a folder among the items leads straight to the permissions of the whole tree. */
export async function showProperties(files: string[], isForPermissions = false): Promise<void> {
  const items = await request('files:properties', files);
  if (isForPermissions && items.some(({ kind }) => kind === 'folder'))
    return void (await askTreePermissions(items.filter(({ kind }) => kind !== 'broken-link')));
  await showOverlay((close) => <PropertiesDialog items={items} close={() => close()} />);
}
