import type { ReactNode } from 'react';

export function SettingsSection({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="settings-section" aria-label={title}>
      <h2>{title}</h2>
      <div className="settings-card">{children}</div>
    </section>
  );
}

/** One row: a name, an optional explanation, and the control that they label. */
export function Setting({ label, help, children }: { label: string; help?: string; children: ReactNode }) {
  return (
    <label className="setting">
      <span className="setting-name">
        {label}
        {help && <small className="muted">{help}</small>}
      </span>
      {children}
    </label>
  );
}
