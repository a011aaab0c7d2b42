import { type ReactNode, useState } from 'react';
import { failureOf } from '@shared/failure';
import { printable } from '@shared/text/format';
import { paths } from '../ui/paths';
import { appInfo } from '../app/app-info';
import { ItemList } from '../ui/ItemList';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Field, TextInput } from '../ui/fields';

interface JobDialogProps {
  readonly verb: string;
  readonly title: string;
  /** Of the target's field. */
  readonly label?: string;
  readonly items: readonly string[];
  readonly target: string;
  readonly onTarget: (typed: string) => void;
  /** The part of the target that typing replaces at first. */
  readonly selection?: readonly [start: number, end: number];
  /** What is wrong with another field. It is told in the place of starting, until it is mended. */
  readonly flaw?: string;
  readonly start: (path: string, makesFolder: boolean) => Promise<{ missingFolder?: string }>;
  readonly close: (isQueued?: boolean) => void;
  readonly children: ReactNode;
}

/** Asks where a job is to write, and queues the job. It stays open to say why a target will not do. */
export function JobDialog({
  verb,
  title,
  label = `${verb} to`,
  items,
  target,
  onTarget,
  selection,
  flaw,
  start,
  close,
  children,
}: JobDialogProps) {
  const [reply, setReply] = useState<{ target: string; error?: string; missingFolder?: string }>();
  const [isFlawTold, setFlawTold] = useState(false);
  const [isBusy, setBusy] = useState(false);
  const { error, missingFolder } = reply?.target === target ? reply : {};

  const message = (isFlawTold ? flaw : undefined) ?? error;

  async function submit() {
    setFlawTold(flaw !== undefined);
    if (flaw !== undefined) return;
    setBusy(true);
    try {
      const path = paths.resolve(paths.parent(items[0] ?? ''), target, appInfo().homeFolder);
      const answer = await start(path, missingFolder !== undefined);
      if (answer.missingFolder === undefined) return close(true);
      setReply({ target, ...answer });
    } catch (failure) {
      setReply({ target, error: failureOf(failure).message });
    }
    setBusy(false);
  }

  return (
    <Dialog
      title={title}
      className="transfer-dialog"
      onClose={close}
      onSubmit={() => void submit()}
      actions={
        <>
          <Button onClick={() => close()}>Cancel</Button>
          <Button type="submit" variant="primary" disabled={target === '' || isBusy}>
            {missingFolder === undefined ? verb : `Create folder and ${verb.toLowerCase()}`}
          </Button>
        </>
      }
    >
      <ItemList items={items} />
      <Field label={label}>
        <TextInput
          value={target}
          aria-invalid={error !== undefined}
          data-autofocus
          onFocus={(event) => event.target.setSelectionRange(...(selection ?? [0, target.length]))}
          onChange={onTarget}
        />
      </Field>
      {children}
      {message !== undefined && (
        <p className="error-text" role="alert">
          {printable(message)}
        </p>
      )}
      {missingFolder !== undefined && (
        <p className="transfer-warning" role="alert">
          The folder {printable(missingFolder)} does not exist yet.
        </p>
      )}
    </Dialog>
  );
}
