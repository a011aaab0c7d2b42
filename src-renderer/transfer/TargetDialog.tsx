import { useState } from 'react';
import { isServerPath, noUndo } from '@shared/servers/address';
import { plural, printable } from '@shared/text/format';
import { unmaskTarget } from '@shared/transfer/target-mask';
import { paths } from '../ui/paths';
import { appInfo } from '../app/app-info';
import { request } from '../app/ipc';
import { useStored } from '../app/stored';
import { Checkbox } from '../ui/fields';
import { TextDialog } from '../ui/TextDialog';
import { ItemList } from '../ui/ItemList';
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
  const [missingFolder, setMissingFolder] = useState<string>();
  const [target, setTarget] = useState(folder);
  const isFinal =
    isServerPath(paths.resolve(paths.parent(sources[0] ?? folder), target, appInfo().homeFolder)) ||
    (isMove && sources.some(isServerPath));
  const verb = isMove ? 'Move' : 'Copy';

  async function submit(typed: string) {
    const text = unmaskTarget(typed, sources.map(paths.name), paths.separator);
    const reply = await request('transfer:start', {
      isMove,
      sources: [...sources],
      folder: paths.resolve(paths.parent(sources[0] ?? folder), text, appInfo().homeFolder),
      mayBeName: !text.endsWith('/') && !text.endsWith(paths.separator),
      makesFolder: missingFolder !== undefined,
      verify,
    });
    if (reply.missingFolder === undefined) close(true);
    else setMissingFolder(reply.missingFolder);
  }

  return (
    <TextDialog
      title={`${verb} ${plural(sources.length, 'item')}`}
      className="transfer-dialog"
      label={`${verb} to`}
      initial={paths.join(folder, '')}
      action={missingFolder === undefined ? verb : `Create folder and ${verb.toLowerCase()}`}
      help={
        missingFolder === undefined ? (
          sources.length === 1 && 'End with a new name, or a mask such as *.bak, to rename it on the way.'
        ) : (
          <span className="transfer-warning" role="alert">
            The folder {printable(missingFolder)} does not exist yet.
          </span>
        )
      }
      options={
        <Checkbox
          label="Verify after copying"
          value={verify}
          onChange={(value) => transferSettings.patch({ verify: value })}
        />
      }
      onEdit={(text) => {
        setMissingFolder(undefined);
        setTarget(text);
      }}
      onSubmit={submit}
      onClose={close}
    >
      <ItemList items={sources} />
      {isFinal && <p className="transfer-warning">{noUndo}</p>}
    </TextDialog>
  );
}
