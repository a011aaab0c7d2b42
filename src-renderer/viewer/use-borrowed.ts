import { useEffect, useState } from 'react';
import { failureOf } from '@shared/failure';
import { borrow, giveBack } from '../places/copies';

/** A cursor that races down the list fetches only where it stops. */
const restMs = 80;

/** A temporary copy for the quick view or the preview. It never asks for a password, since that must not take the focus. */
export function useBorrowed(
  path: string,
  ticket: 'quick-view' | 'preview',
): { copy?: string; message?: string } | undefined {
  const [found, setFound] = useState<{ copy?: string; message?: string }>();
  useEffect(() => {
    let isWanted = true;
    const timer = setTimeout(() => {
      borrow(ticket, path, true).then(
        (copy) => isWanted && setFound({ copy }),
        (error: unknown) => isWanted && setFound({ message: failureOf(error).message }),
      );
    }, restMs);
    return () => {
      isWanted = false;
      clearTimeout(timer);
      setFound(undefined);
      giveBack(ticket);
    };
  }, [path, ticket]);
  return found;
}
