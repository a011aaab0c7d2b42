import { useState } from 'react';
import { failureOf } from '@shared/ipc/failure';
import { plural, printable } from '@shared/text/format';
import { paths } from '../files/paths';
import { appInfo } from '../shell/app-info';
import { request } from '../shell/ipc';
import { useStored } from '../shell/stored';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Checkbox, Field, TextInput } from '../ui/fields';
import { ItemList } from './ItemList';
import { transferSettings } from './settings';

export interface TransferRequest {
  readonly isMove: boolean;
  readonly sources: readonly string[];
  readonly folder: string;
}

/** Asks where to copy or move, and queues the job. It stays open to say why a target will not do. */
export function TargetDialog({
  isMove,
  sources,
  folder,
  close,
}: TransferRequest & { close: (isQueued?: boolean) => void }) {
  const { verify } = useStored(transferSettings);
  const [text, setText] = useState(paths.join(folder, ''));
  const [error, setError] = useState<string>();
  const [missingFolder, setMissingFolder] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  const verb = isMove ? 'Move' : 'Copy';

  async function submit() {
    setBusy(true);
    try {
      const reply = await request('transfer:start', {
        isMove,
        sources: [...sources],
        folder: paths.resolve(paths.parent(sources[0] ?? folder), text, appInfo().homeFolder),
        mayBeName: !text.endsWith('/') && !text.endsWith(paths.separator),
        makesFolder: missingFolder !== undefined,
        verify,
      });
      if (reply.missingFolder === undefined) return close(true);
      setMissingFolder(reply.missingFolder);
    } catch (failure) {
      setError(failureOf(failure).message);
    }
    setBusy(false);
  }

  return (
    <Dialog
      title={`${verb} ${plural(sources.length, 'item')}`}
      className="transfer-dialog"
      onClose={close}
      onSubmit={() => void submit()}
      actions={
        <>
          <Checkbox
            label="Verify after copying"
            value={verify}
            onChange={(value) => transferSettings.patch({ verify: value })}
          />
          <span className="spacer" />
          <Button onClick={() => close()}>Cancel</Button>
          <Button type="submit" variant="primary" disabled={text === '' || isBusy}>
            {missingFolder === undefined ? verb : `Create folder and ${verb.toLowerCase()}`}
          </Button>
        </>
      }
    >
      <ItemList items={sources} />
      <Field label={`${verb} to`}>
        <TextInput
          value={text}
          aria-invalid={error !== undefined}
          data-autofocus
          onFocus={(event) => event.target.select()}
          onChange={(value) => {
            setText(value);
            setError(undefined);
            setMissingFolder(undefined);
          }}
        />
      </Field>
      {error !== undefined ? (
        <p className="error-text" role="alert">
          {printable(error)}
        </p>
      ) : missingFolder !== undefined ? (
        <p className="transfer-warning" role="alert">
          The folder {printable(missingFolder)} does not exist yet.
        </p>
      ) : (
        sources.length === 1 && <p className="muted">End with a new name to rename it on the way.</p>
      )}
    </Dialog>
  );
}
