import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

/** Fills a view or a pane that has nothing to show, or an error. */
export function EmptyState(props: {
  icon: LucideIcon;
  title: string;
  children?: ReactNode;
  actions?: ReactNode;
}) {
  const { icon: Icon, title, children, actions } = props;
  return (
    <div className="state">
      <Icon size={32} strokeWidth={1.25} aria-hidden />
      <h2>{title}</h2>
      {children && <div>{children}</div>}
      {actions && <div className="state-actions">{actions}</div>}
    </div>
  );
}

export function Loading({ children = 'Loading…' }: { children?: ReactNode }) {
  return (
    <div className="state state-loading" role="status">
      {children}
    </div>
  );
}
