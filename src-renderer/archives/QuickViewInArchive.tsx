import { FileArchive } from 'lucide-react';
import { useEffect, useState } from 'react';
import { failureOf } from '@shared/ipc/failure';
import { printable } from '@shared/text/format';
import { EmptyState, Loading } from '../ui/states';
import { QuickView } from '../viewer/open';
import { borrow, giveBack } from './copies';

const ticket = 'quick-view';
/** A cursor that races down the list unpacks only where it stops. */
const restMs = 80;

/** It never asks for a password, since it must not take the focus. */
export function QuickViewInArchive({ path }: { path: string }) {
  const [found, setFound] = useState<{ path: string; copy?: string; message?: string }>();
  useEffect(() => {
    let isWanted = true;
    const timer = setTimeout(() => {
      borrow(ticket, path, true).then(
        (copy) => isWanted && setFound({ path, copy }),
        (error: unknown) => isWanted && setFound({ path, message: failureOf(error).message }),
      );
    }, restMs);
    return () => {
      isWanted = false;
      clearTimeout(timer);
      setFound(undefined);
      giveBack(ticket);
    };
  }, [path]);

  if (found?.copy !== undefined) return <QuickView path={found.copy} />;
  return (
    <section className="viewer quick-view" aria-label="Quick view">
      {found ? (
        <EmptyState icon={FileArchive} title="Nothing to show">
          {printable(found.message ?? '')}
        </EmptyState>
      ) : (
        <Loading />
      )}
    </section>
  );
}
