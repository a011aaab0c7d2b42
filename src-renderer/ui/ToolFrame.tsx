import './tool.css';
import { type LucideIcon, X } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { IconButton } from './Button';
import { Dialog } from './Dialog';

interface ToolFrameProps {
  title: string;
  icon: LucideIcon;
  /** What the tool is working on, beside its title. */
  subject?: string;
  className?: string;
  /** Commands registered under this scope work while the tool is in front. */
  scope?: string;
  /** The settings, as one `<div className="tool-fields">` a line. */
  form: ReactNode;
  /** Shown under the form. A toast would be out of reach behind the dialog. */
  error?: string;
  /** Fills the middle: a `ToolTable` or an `EmptyState`, perhaps under a `.toolbar`. */
  children: ReactNode;
  /** The footer's left side: totals, or a `JobProgress`. */
  status?: ReactNode;
  /** The footer's buttons. */
  actions: ReactNode;
  onClose: () => void;
  /** Enter in a field, or a button with `type="submit"`. */
  onSubmit?: () => void;
}

/** The large dialog of a tool that shows what it will do before it does it. */
export function ToolFrame(props: ToolFrameProps) {
  const { title, icon: Icon, subject, className = '', scope, form, error, children, status, actions } = props;
  const content = useRef<HTMLFormElement>(null);
  useEffect(() => {
    // When the control with the focus goes or is disabled, the tool's keys need another place to go.
    const dialog = content.current?.closest('dialog');
    if (document.activeElement?.matches('body, :disabled'))
      (dialog?.querySelector<HTMLElement>('.tool-table') ?? dialog)?.focus();
  });
  return (
    <Dialog title={title} className={`tool ${className}`} scope={scope} isBare onClose={props.onClose}>
      <form
        ref={content}
        onSubmit={(event) => {
          event.preventDefault();
          props.onSubmit?.();
        }}
      >
        <div className="tool-header">
          <Icon size={17} aria-hidden />
          <h2>{title}</h2>
          <span className="tool-subject truncate muted" title={subject}>
            {subject}
          </span>
          <IconButton
            label="Close"
            title="Close (Esc)"
            icon={X}
            tabIndex={-1}
            onClick={() => props.onClose()}
          />
        </div>
        <div className="tool-form">
          {form}
          {error && (
            <p className="error-text selectable" role="alert">
              {error}
            </p>
          )}
        </div>
        <div className="tool-body">{children}</div>
        <div className="tool-footer">
          <div className="tool-status">{status}</div>
          {actions}
        </div>
      </form>
    </Dialog>
  );
}
