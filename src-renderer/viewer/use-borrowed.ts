import { useEffect, useState } from 'react';
import { failureOf } from '@shared/failure';
import { borrow, giveBack } from '../places/copies';

const ticket = 'quick-view';
/** A cursor that races down the list fetches only where it stops. */
const restMs = 80;

/** A temporary copy for the quick view. It never asks for a password, since that must not take the focus. */
export function useBorrowed(path: string): { copy?: string; message?: string } | undefined {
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
  }, [path]);
  return found;
}
