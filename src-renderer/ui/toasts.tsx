import { CircleAlert, CircleCheck, TriangleAlert, X } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { create } from 'zustand';
import { failureOf } from '@shared/failure';
import { Button, IconButton } from './Button';

interface ToastOptions {
  /** Good news fades by itself; a warning or an error stays until it is dismissed. */
  readonly tone?: 'success' | 'warning' | 'error';
  readonly action?: { readonly label: string; readonly run: () => unknown };
}

interface Toast extends ToastOptions {
  readonly message: string;
}

const icons = { success: CircleCheck, warning: TriangleAlert, error: CircleAlert };
const successMs = 4000;
const maxToasts = 4;

const useToasts = create<readonly Toast[]>(() => []);

function dismiss(toast: Toast): void {
  useToasts.setState((toasts) => toasts.filter((other) => other !== toast), true);
}

function dismissToasts(): void {
  useToasts.setState([], true);
}

export function showToast(message: string, options: ToastOptions = {}): void {
  const toast = { message, ...options };
  useToasts.setState(
    (toasts) => [...toasts.filter((other) => other.message !== message), toast].slice(-maxToasts),
    true,
  );
  if ((options.tone ?? 'success') === 'success')
    setTimeout(dismiss, options.action ? 2 * successMs : successMs, toast);
}

export function showError(error: unknown): void {
  const { code, message } = failureOf(error);
  if (code !== 'cancelled') showToast(message, { tone: 'error' });
}

export function Toasts() {
  const toasts = useToasts();
  const area = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // Showing it afresh lifts it above any dialog opened since.
    area.current?.togglePopover(false);
    area.current?.togglePopover(toasts.length > 0);
    // Any Esc also clears them, without being taken from whatever else it does.
    const clearOnEscape = (event: KeyboardEvent) => event.key === 'Escape' && dismissToasts();
    if (toasts.length > 0) addEventListener('keydown', clearOnEscape, true);
    return () => removeEventListener('keydown', clearOnEscape, true);
  }, [toasts]);

  return (
    <div ref={area} className="toasts" popover="manual">
      {toasts.map((toast) => {
        const { message, tone = 'success', action } = toast;
        const Icon = icons[tone];
        return (
          <div key={message} className={`toast ${tone}`} role={tone === 'success' ? 'status' : 'alert'}>
            <Icon size={16} aria-hidden />
            <p className="selectable">{message}</p>
            {action && (
              <Button
                onClick={() => {
                  dismiss(toast);
                  void action.run();
                }}
              >
                {action.label}
              </Button>
            )}
            <IconButton label="Dismiss" title="Dismiss (Esc)" icon={X} onClick={() => dismiss(toast)} />
          </div>
        );
      })}
    </div>
  );
}
