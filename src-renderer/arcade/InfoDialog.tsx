import type { ReactNode } from 'react';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';

/** A dialog with nothing to decide. The focus starts on its text, so that the arrow keys scroll it. */
export function InfoDialog({
  title,
  close,
  children,
}: {
  title: string;
  close: () => void;
  children: ReactNode;
}) {
  return (
    <Dialog
      title={title}
      className="arcade-dialog"
      closesOnOutsideClick
      onClose={close}
      actions={<Button onClick={() => close()}>Close</Button>}
    >
      <div className="arcade-dialog-content" role="document" tabIndex={0} data-autofocus>
        {children}
      </div>
    </Dialog>
  );
}
