import './dialogs.css';
import { type ReactNode, useEffect, useRef } from 'react';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';

interface FormDialogProps {
  title: string;
  className: string;
  action: string;
  /** Why the form cannot be submitted as it is. */
  problem?: string;
  /** The form asks something that has to be answered first. */
  isWaiting?: boolean;
  /** The focus starts on the button, where the form is usually right as it is. */
  startsOnAction?: boolean;
  /** Buttons on the left. */
  extras?: ReactNode;
  children: ReactNode;
  onClose: () => void;
  onSubmit: () => void;
}

export function FormDialog({
  action,
  problem,
  isWaiting,
  startsOnAction,
  extras,
  onClose,
  onSubmit,
  ...rest
}: FormDialogProps) {
  const actionButton = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    // The answer's button has gone with the question.
    if (isWaiting === false && document.activeElement === document.body) actionButton.current?.focus();
  }, [isWaiting]);
  return (
    <Dialog
      {...rest}
      onClose={() => onClose()}
      onSubmit={onSubmit}
      actions={
        <>
          {problem && (
            <p className="error-text grades-form-problem" role="alert">
              {problem}
            </p>
          )}
          {extras}
          <span className="spacer" />
          <Button onClick={() => onClose()}>Cancel</Button>
          <Button
            ref={actionButton}
            type="submit"
            variant="primary"
            disabled={problem !== undefined || isWaiting}
            data-autofocus={startsOnAction || undefined}
          >
            {action}
          </Button>
        </>
      }
    />
  );
}
