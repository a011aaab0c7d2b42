import type { ReactNode } from 'react';
import { Button } from './Button';
import { Dialog } from './Dialog';
import { showOverlay } from './overlays';
import { TextDialog, type TextPrompt } from './TextDialog';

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
  cancelLabel = 'Cancel',
): Promise<Value | undefined> {
  return showOverlay<Value>((close) => (
    <Dialog
      title={title}
      onClose={close}
      actions={
        <>
          <Button onClick={() => close()}>{cancelLabel}</Button>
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

interface TextQuestion extends TextPrompt {
  /** Checks or acts on the answer. If it throws, the dialog stays open and shows why. */
  readonly accept?: (text: string) => unknown;
}

/** Asks for one line of text. Resolves to undefined when the user cancels. */
export function askText({ accept, ...prompt }: TextQuestion): Promise<string | undefined> {
  return showOverlay<string>((close) => (
    <TextDialog
      {...prompt}
      onClose={close}
      onSubmit={async (text) => {
        await accept?.(text);
        close(text);
      }}
    />
  ));
}
