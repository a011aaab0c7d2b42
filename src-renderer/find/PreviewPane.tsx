import { Binary, FileWarning, Folder } from 'lucide-react';
import { memo, useCallback, useLayoutEffect, useRef, useState } from 'react';
import { type Preview, type PreviewLine, shortPath } from '@shared/find/results';
import { failureOf } from '@shared/failure';
import { encodingLabels } from '@shared/text/encodings';
import { printable } from '@shared/text/format';
import { runCommand } from '../commands/registry';
import { request } from '../app/ipc';
import { Button } from '../ui/Button';
import { EmptyState, Loading } from '../ui/states';
import { Highlighted } from './Highlighted';
import { cursorOf, useFind } from './state';
import { useLatest } from './useLatest';

const Line = memo(
  function Line({ line, place, text, ranges, isCurrent }: PreviewLine & { isCurrent: boolean }) {
    return (
      <>
        {place && <div className="find-preview-place truncate">{printable(place)}</div>}
        <div className="find-preview-line" aria-current={isCurrent || undefined}>
          <span className="find-line-number">{line}</span>
          <span>
            <Highlighted text={text} ranges={ranges} />
          </span>
        </div>
      </>
    );
  },
  (a, b) =>
    a.text === b.text &&
    a.place === b.place &&
    a.isCurrent === b.isCurrent &&
    a.ranges.length === b.ranges.length,
);

function Lines({ preview: { path, lines, hitLine } }: { preview: Preview & { kind: 'text' } }) {
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = scroller.current;
    const current = hitLine === undefined ? undefined : element?.querySelector<HTMLElement>('[aria-current]');
    // A paragraph can be taller than the pane.
    const target = current?.querySelector('mark') ?? current;
    element?.scrollTo(0, target ? target.offsetTop - element.clientHeight / 3 : 0);
  }, [hitLine]);
  return (
    <div
      ref={scroller}
      className="find-preview-text mono"
      role="region"
      aria-label={`Text of ${printable(path)}`}
      tabIndex={0}
    >
      {lines.map((line) => (
        <Line key={line.line} {...line} isCurrent={line.line === hitLine} />
      ))}
    </div>
  );
}

function Body({ preview }: { preview: Preview }) {
  if (preview.kind === 'text') {
    return (
      <>
        {preview.isStale && <p className="find-notice">This file has changed since it was searched.</p>}
        <Lines key={preview.path} preview={preview} />
      </>
    );
  }
  if (preview.kind === 'loading') return <Loading>Reading the text…</Loading>;
  return preview.kind === 'folder' ? (
    <EmptyState
      icon={Folder}
      title="Folder"
      actions={<Button onClick={() => runCommand('find.reveal')}>Go to it</Button>}
    />
  ) : (
    <EmptyState
      icon={Binary}
      title="Not a text file"
      actions={<Button onClick={() => runCommand('find.view')}>Open in the viewer</Button>}
    />
  );
}

export function PreviewPane() {
  const cursor = useFind(cursorOf);
  const roots = useFind((state) => state.summary?.query.roots);
  const revision = useFind((state) => state.summary?.revision);
  const [attempt, setAttempt] = useState(0);
  const answer = useLatest(
    useCallback(async () => {
      try {
        const preview = await request('find:preview', cursor);
        if (preview?.kind === 'loading') setAttempt(attempt + 1);
        return { revision, preview };
      } catch (error) {
        return { revision, error: failureOf(error).message };
      }
    }, [cursor, revision, attempt]),
  );
  const preview = answer?.preview;

  return (
    <section className="find-preview" aria-label="Preview">
      <div className="toolbar find-bar">
        <span className="find-preview-path truncate" title={preview && printable(preview.path)}>
          <bdi>{preview && printable(shortPath(preview.path, roots ?? []))}</bdi>
        </span>
        {preview?.kind === 'text' && (
          <span className="find-encoding muted">
            {preview.encoding ? encodingLabels[preview.encoding] : 'Extracted text'}
          </span>
        )}
      </div>
      {preview && <Body preview={preview} />}
      {answer?.error && (
        <EmptyState icon={FileWarning} title="No preview">
          {printable(answer.error)}
        </EmptyState>
      )}
    </section>
  );
}
