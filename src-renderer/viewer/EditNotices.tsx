// What the user must know about a file that is being edited.
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { encodingLabels } from '@shared/text/encodings';
import { plural, printable } from '@shared/text/format';
import { Button } from '../ui/Button';
import type { EditSession } from './edit-session';

function Notice({
  isError,
  action,
  children,
}: {
  isError?: boolean;
  action?: ReactNode;
  children: ReactNode;
}) {
  return (
    <div className="viewer-notice" data-error={isError || undefined} role="alert">
      <TriangleAlert size={15} aria-hidden />
      <p className="spacer selectable">{children}</p>
      {action}
    </div>
  );
}

export function EditNotices({ session }: { session: EditSession }) {
  const { failure, outsideChange, file } = session.useStatus();
  // A notice goes once it is dealt with, so its button hands the focus back first.
  const button = (label: string, act: () => unknown) => (
    <Button
      onClick={() => {
        session.view.focus();
        void act();
      }}
    >
      {label}
    </Button>
  );
  const saveAs = button('Save as…', () => session.saveAs());
  return (
    <>
      {failure && (
        <Notice isError action={saveAs}>
          {printable(failure)}
        </Notice>
      )}
      {outsideChange === 'changed' && (
        <Notice action={button('Reload', () => session.reload())}>
          Another program has changed this file.
        </Notice>
      )}
      {outsideChange === 'deleted' && (
        <Notice>This file was deleted or moved. Saving creates it again.</Notice>
      )}
      {file.isReadOnly && !failure && (
        <Notice action={saveAs}>This file is read-only. Changes can be saved under another name.</Notice>
      )}
      {file.hasOtherNames && (
        <Notice>This file has other hard links, which keep the old text when you save.</Notice>
      )}
      {file.rawByteCount > 0 && (
        <Notice>
          {plural(file.rawByteCount, 'byte')} in this file cannot be read as{' '}
          {encodingLabels[file.format.encoding]}. Such bytes are shown in boxes and saved unchanged.
        </Notice>
      )}
    </>
  );
}

export function EditBadge({ session }: { session: EditSession }) {
  const { isDirty, wasSaved } = session.useStatus();
  return (
    <span className="viewer-badge" role="status" data-dirty={isDirty || undefined}>
      {isDirty ? 'Modified' : wasSaved && 'Saved'}
    </span>
  );
}
