import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { frontDialog } from './front-dialog';

interface DialogProps {
  title: string;
  children?: ReactNode;
  /** Buttons. One with `type="submit"` answers Enter. */
  actions?: ReactNode;
  className?: string;
  /** Commands registered under this scope work while the dialog is in front; no others do. */
  scope?: string;
  /** Only the children: no heading, padding or form. */
  isBare?: boolean;
  closesOnOutsideClick?: boolean;
  /** Esc was pressed. The dialog stays until its owner removes it. */
  onClose: () => void;
  onSubmit?: () => void;
}

/** What had the focus may have gone while it was covered. */
function focusDialogBehind(): void {
  const behind = frontDialog();
  if (behind && !behind.contains(document.activeElement))
    (behind.querySelector<HTMLElement>('[data-content], [data-autofocus]') ?? behind).focus();
}

/** A modal dialog. The focus starts on the element marked `data-autofocus`, and goes back afterwards. */
export function Dialog(props: DialogProps) {
  const {
    title,
    children,
    actions,
    className = '',
    scope,
    isBare,
    closesOnOutsideClick,
    onClose,
    onSubmit,
  } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    return () => {
      element?.close();
      focusDialogBehind();
    };
  }, []);

  function closeOnEscape(event: Pick<KeyboardEvent, 'key' | 'defaultPrevented' | 'preventDefault'>): void {
    if (event.key !== 'Escape' || event.defaultPrevented) return;
    event.preventDefault();
    onClose();
  }

  // When a pressed button goes or is disabled, the keys go to the page's body.
  const onStrayKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.target === document.body && frontDialog() === dialog.current) closeOnEscape(event);
  });
  useEffect(() => {
    addEventListener('keydown', onStrayKey);
    return () => removeEventListener('keydown', onStrayKey);
  }, []);

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- Esc and the backdrop belong to the dialog
    <dialog
      ref={dialog}
      className={`dialog ${className}`}
      aria-label={title}
      data-scope={scope}
      // The browser's own handling of Esc cannot be refused twice in a row.
      closedby="none"
      onKeyDown={closeOnEscape}
      onMouseDown={(event) => closesOnOutsideClick && event.target === event.currentTarget && onClose()}
    >
      {isBare ? (
        children
      ) : (
        <form
          onSubmit={(event) => {
            event.preventDefault();
            onSubmit?.();
          }}
        >
          <h2 className="dialog-title">{title}</h2>
          <div className="dialog-body">{children}</div>
          <div className="dialog-actions">{actions}</div>
        </form>
      )}
    </dialog>
  );
}
