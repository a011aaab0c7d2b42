import { type ReactNode, useState } from 'react';
import { failureOf } from '@shared/failure';
import { printable } from '@shared/text/format';
import { Button } from './Button';
import { Dialog } from './Dialog';
import { Field, TextInput } from './fields';

export interface TextPrompt {
  readonly title: string;
  readonly label: string;
  readonly action: string;
  readonly initial?: string;
  readonly help?: ReactNode;
}

interface TextDialogProps extends TextPrompt {
  className?: string;
  /** Above the field. */
  children?: ReactNode;
  /** To the left of the buttons. */
  options?: ReactNode;
  onEdit?: (text: string) => void;
  /** If it throws, the dialog shows why. */
  onSubmit: (text: string) => Promise<void>;
  onClose: () => void;
}

/** A dialog around one line of text. It stays until its owner removes it. */
export function TextDialog(props: TextDialogProps) {
  const [text, setText] = useState(props.initial ?? '');
  const [error, setError] = useState<string>();
  const [isBusy, setBusy] = useState(false);

  async function submit() {
    setBusy(true);
    await props.onSubmit(text).catch((failure: unknown) => setError(failureOf(failure).message));
    setBusy(false);
  }

  return (
    <Dialog
      title={props.title}
      className={props.className}
      onClose={props.onClose}
      onSubmit={() => void submit()}
      actions={
        <>
          {props.options}
          <span className="spacer" />
          <Button onClick={() => props.onClose()}>Cancel</Button>
          <Button type="submit" variant="primary" disabled={text === '' || isBusy}>
            {props.action}
          </Button>
        </>
      }
    >
      {props.children}
      <Field label={props.label}>
        <TextInput
          value={text}
          aria-invalid={error !== undefined}
          data-autofocus
          onFocus={(event) => event.target.select()}
          onChange={(value) => {
            setText(value);
            setError(undefined);
            props.onEdit?.(value);
          }}
        />
      </Field>
      {props.help && <p className="muted">{props.help}</p>}
      {error && (
        <p className="error-text" role="alert">
          {printable(error)}
        </p>
      )}
    </Dialog>
  );
}
