import './properties.css';
import { useState } from 'react';
import { failureOf } from '@shared/failure';
import { type ModeChange, noModeChange } from '@shared/files/mode-change';
import type { Properties } from '@shared/files/properties';
import { isServerPath, noUndo } from '@shared/servers/address';
import { printable } from '@shared/text/format';
import { platform, request } from '../app/ipc';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { showOverlay } from '../ui/overlays';
import { describeFiles } from './clipboard';
import { PermissionsEditor } from './PermissionsEditor';

/** Inside a tree, any bit may be either way. */
const anyModes = [0, 0o7777];
const ownerMayEnter = 0o500;

function TreePermissionsDialog({ paths, close }: { paths: string[]; close: (isQueued?: boolean) => void }) {
  /** Undefined while what has been typed is no mode. */
  const [files, setFiles] = useState<ModeChange | undefined>(noModeChange);
  const [folders, setFolders] = useState<ModeChange | undefined>(noModeChange);
  const [error, setError] = useState<string>();
  const isReady = files && folders && (files.clear || folders.clear);
  const shutsFolders = folders && (folders.clear & ~folders.set & ownerMayEnter) !== 0;

  function apply() {
    if (!isReady) return;
    request('tools:change-modes', { paths, files, folders, isDeep: true }).then(
      () => close(true),
      (failure: unknown) => setError(failureOf(failure).message),
    );
  }

  return (
    <Dialog
      title={`Permissions of ${describeFiles(paths)} and everything inside`}
      className="tree-permissions"
      onClose={close}
      onSubmit={apply}
      actions={
        <>
          <Button onClick={() => close()}>Cancel</Button>
          <Button type="submit" variant="primary" disabled={!isReady}>
            Change permissions
          </Button>
        </>
      }
    >
      <div className="tree-permissions-kinds">
        <PermissionsEditor legend="Files" modes={anyModes} mixedWord="As is" onChange={setFiles} />
        {platform !== 'win32' && (
          <PermissionsEditor legend="Folders" modes={anyModes} mixedWord="As is" onChange={setFolders} />
        )}
      </div>
      <p className="muted">
        A box with a dash stays as each item has it. Links inside are not followed.{' '}
        {paths.some(isServerPath) ? noUndo : 'Undo takes the change back.'}
      </p>
      {shutsFolders && (
        <p className="error-text" role="alert">
          Without Read and Execute, the owner cannot open a folder.
        </p>
      )}
      {error && (
        <p className="error-text" role="alert">
          {printable(error)}
        </p>
      )}
    </Dialog>
  );
}

/** Resolves once the job is queued, or to false if the user backs out. */
export async function askTreePermissions(items: readonly Properties[]): Promise<boolean> {
  const paths = items.map(({ path }) => path);
  return (
    (await showOverlay<boolean>((close) => <TreePermissionsDialog paths={paths} close={close} />)) ?? false
  );
}
