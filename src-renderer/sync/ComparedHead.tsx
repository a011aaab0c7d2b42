// What stands above one side of a comparison.
import { useEffect, useMemo } from 'react';
import { encodingLabels } from '@shared/text/encodings';
import type { TextFormat } from '@shared/viewer/editing';
import type { EditSession } from '../viewer/edit-session';
import { EditBadge, EditNotices } from '../viewer/EditNotices';
import { Header } from '../viewer/Header';
import { poll } from '../viewer/poll';
import type { ComparedFile } from './compared-file';

function formatOf(text: string, format: TextFormat): string {
  const lineEnds = Object.entries({ CRLF: /\r\n/, LF: /(?<!\r)\n/, CR: /\r(?!\n)/ })
    .filter(([, pattern]) => pattern.test(text))
    .map(([name]) => name);
  return [encodingLabels[format.encoding], format.hasMark && 'BOM', ...lineEnds].filter(Boolean).join(' · ');
}

function EditedHead({ text, session }: { text: string; session: EditSession }) {
  const { path, format, isDirty, wasSaved } = session.useStatus();
  const label = useMemo(() => formatOf(text, format), [text, format]);
  useEffect(() => poll(() => session.lookForOutsideChange()), [session]);
  return (
    <div>
      <Header path={path} badge={(isDirty || wasSaved) && <EditBadge session={session} />}>
        <span className="viewer-badge">{label}</span>
      </Header>
      <EditNotices session={session} />
    </div>
  );
}

export function ComparedHead({ file, session }: { file: ComparedFile; session: EditSession | undefined }) {
  const { path, text, format, isDocument } = file;
  const label = useMemo(
    () => (isDocument ? 'Document text' : formatOf(text, format)),
    [isDocument, text, format],
  );
  if (session) return <EditedHead text={text} session={session} />;
  return (
    <div>
      <Header path={path}>
        <span className="viewer-badge">{label} · read-only</span>
      </Header>
    </div>
  );
}
