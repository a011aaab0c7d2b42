import { TriangleAlert } from 'lucide-react';
import { type ComponentProps, type RefObject, useEffect } from 'react';
import type { LookUser } from '@shared/looks/look';

interface ScrollerProps extends ComponentProps<'div'> {
  readonly ref: RefObject<HTMLDivElement | null>;
  readonly user: LookUser;
}

/** The area that a look scrolls in. In the viewer it takes the focus as it appears. */
export function Scroller({ ref, user, className, ...rest }: ScrollerProps) {
  useEffect(() => {
    if (user === 'viewer' && !(document.activeElement instanceof HTMLInputElement)) ref.current?.focus();
  }, [ref, user]);
  return (
    <div className="viewer-content">
      <div ref={ref} className={`look ${className}`} role="region" tabIndex={0} data-content {...rest} />
    </div>
  );
}

export function Notice({ children }: { children: string | undefined }) {
  return (
    children && (
      <div className="viewer-notice" role="note">
        <TriangleAlert size={15} aria-hidden />
        <p className="spacer">{children}</p>
      </div>
    )
  );
}
