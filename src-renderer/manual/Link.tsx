import type { ComponentProps } from 'react';
import type { Address } from './pages';
import { go } from './state';

/** The window never navigates. The address is there for the keyboard and for screen readers. */
export function Link({ to, children, ...rest }: ComponentProps<'a'> & { to: Address }) {
  return (
    <a
      {...rest}
      href={`#${to.path}${to.anchor ? `/${to.anchor}` : ''}`}
      draggable={false}
      onClick={(event) => {
        event.preventDefault();
        go(to);
      }}
    >
      {children}
    </a>
  );
}
