import { type ReactNode, useState } from 'react';
import { failureOf } from '@shared/ipc/failure';
import { Button } from './Button';
import { Dialog } from './Dialog';
import { Field, TextInput } from './fields';
import { showOverlay } from './overlays';

interface Choice<Value> {
  readonly value: Value;
  readonly label: string;
  readonly variant?: 'primary' | 'danger';
}

/** Offers Cancel and the given choices, with the focus on the last. Resolves to undefined for Cancel or Esc. */
export function choose<const Value>(
  title: string,
  message: ReactNode,
  choices: readonly Choice<Value>[],
): Promise<Value | undefined> {
  return showOverlay<Value>((close) => (
    <Dialog
      title={title}
      onClose={close}
      actions={
        <>
          <Button onClick={() => close()}>Cancel</Button>
          {choices.map((choice) => (
            <Button
              key={choice.label}
              variant={choice.variant}
              data-autofocus={choice === choices.at(-1) || undefined}
              onClick={() => close(choice.value)}
            >
              {choice.label}
            </Button>
          ))}
        </>
      }
    >
      <div>{message}</div>
    </Dialog>
  ));
}

export async function confirm(
  title: string,
  message: ReactNode,
  label: string,
  variant: 'primary' | 'danger' = 'primary',
): Promise<boolean> {
  return (await choose(title, message, [{ value: true, label, variant }])) ?? false;
}

interface TextQuestion {
  readonly title: string;
  readonly label: string;
  readonly action: string;
  readonly initial?: string;
  readonly help?: ReactNode;
  /** Checks or acts on the answer. If it throws, the dialog stays open and shows why. */
  readonly accept?: (text: string) => unknown;
}

function TextDialog({ question, close }: { question: TextQuestion; close: (text?: string) => void }) {
  const [text, setText] = useState(question.initial ?? '');
  const [error, setError] = useState<string>();
  const [isBusy, setBusy] = useState(false);

  async function submit() {
    setBusy(true);
    try {
      await question.accept?.(text);
      close(text);
    } catch (failure) {
      setError(failureOf(failure).message);
      setBusy(false);
    }
  }

  return (
    <Dialog
      title={question.title}
      onClose={close}
      onSubmit={() => void submit()}
      actions={
        <>
          <Button onClick={() => close()}>Cancel</Button>
          <Button type="submit" variant="primary" disabled={text === '' || isBusy}>
            {question.action}
          </Button>
        </>
      }
    >
      <Field label={question.label}>
        <TextInput
          value={text}
          aria-invalid={error !== undefined}
          data-autofocus
          onFocus={(event) => event.target.select()}
          onChange={(value) => {
            setText(value);
            setError(undefined);
          }}
        />
      </Field>
      {question.help && <p className="muted">{question.help}</p>}
      {error && (
        <p className="error-text" role="alert">
          {error}
        </p>
      )}
    </Dialog>
  );
}

/** Asks for one line of text. Resolves to undefined when the user cancels. */
export function askText(question: TextQuestion): Promise<string | undefined> {
  return showOverlay<string>((close) => <TextDialog question={question} close={close} />);
}
