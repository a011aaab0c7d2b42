import '../ui/file-dialog.css';
import { useState } from 'react';
import { printable } from '@shared/text/format';
import { paths } from '../ui/paths';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Checkbox, Field, TextInput } from '../ui/fields';

interface PasswordProps {
  readonly archive: string;
  readonly wasWrong: boolean;
  /** For a job, which can go on without this archive. */
  readonly onSkip?: () => void;
  readonly close: (password?: string) => void;
}

export function PasswordDialog({ archive, wasWrong, onSkip, close }: PasswordProps) {
  const [password, setPassword] = useState('');
  const [isShown, setShown] = useState(false);
  return (
    <Dialog
      title={`Password for ${printable(paths.name(archive))}`}
      className="transfer-dialog"
      onClose={close}
      onSubmit={() => close(password)}
      actions={
        <>
          <Checkbox label="Show the password" value={isShown} onChange={setShown} />
          <span className="spacer" />
          <Button onClick={() => close()}>{onSkip ? 'Cancel job' : 'Cancel'}</Button>
          {onSkip && <Button onClick={onSkip}>Skip</Button>}
          <Button type="submit" variant="primary" disabled={password === ''}>
            Unlock
          </Button>
        </>
      }
    >
      <p className="transfer-items selectable">{printable(archive)}</p>
      <Field label="Password">
        <TextInput
          type={isShown ? 'text' : 'password'}
          value={password}
          maxLength={1000}
          aria-invalid={wasWrong && password === ''}
          data-autofocus
          onChange={setPassword}
        />
      </Field>
      {wasWrong ? (
        <p className="error-text" role="alert">
          That password did not open it. Try again.
        </p>
      ) : (
        <p className="muted">Twindeck remembers it until you quit, and never stores it.</p>
      )}
    </Dialog>
  );
}
