import { Binary, FileWarning, Folder } from 'lucide-react';
import { Suspense, lazy, memo, useCallback, useLayoutEffect, useRef, useState } from 'react';
import { type Preview, type PreviewLine, type Row, addressOf, shortPath } from '@shared/find/results';
import { failureOf } from '@shared/failure';
import { isPictureName, lookByName } from '@shared/looks/look';
import { encodingLabels } from '@shared/text/encodings';
import { printable } from '@shared/text/format';
import { runCommand } from '../commands/registry';
import { request } from '../app/ipc';
import { useIsActiveView } from '../app/navigation';
import { useStored } from '../app/stored';
import { Button } from '../ui/Button';
import { EmptyState, Loading } from '../ui/states';
import { lookLabels } from '../viewer/looks/look';
import { type Colour, Marked } from '../viewer/looks/Marked';
import { coloursByLine, useColours } from '../viewer/looks/use-colours';
import { type FoundHit, locateHitsWith } from '../viewer/open';
import { useChanges } from '../viewer/use-changes';
import { viewerSettings } from '../viewer/viewer-settings';
import { cursorOf, useFind } from './state';
import { useLatest } from './useLatest';

const Line = memo(
  function Line(props: PreviewLine & { isCurrent: boolean; colours: readonly Colour[] | undefined }) {
    const { line, place, text, ranges, isCurrent, colours } = props;
    const spans = ranges.flatMap((from, at) => (at % 2 === 0 ? { from, to: ranges[at + 1] ?? from } : []));
    return (
      <>
        {place && <div className="find-preview-place truncate">{printable(place)}</div>}
        <div className="find-preview-line" aria-current={isCurrent || undefined}>
          <span className="find-line-number">{line}</span>
          <span>
            <Marked text={printable(text)} spans={spans} colours={colours} />
          </span>
        </div>
      </>
    );
  },
  (a, b) =>
    a.text === b.text &&
    a.place === b.place &&
    a.colours?.length === b.colours?.length &&
    a.isCurrent === b.isCurrent &&
    a.ranges.length === b.ranges.length,
);

function Lines({ preview: { path, lines, hitLine, encoding } }: { preview: Preview & { kind: 'text' } }) {
  const texts = lines.map(({ text }) => text);
  const colours = coloursByLine(texts, useColours(encoding ? texts.join('\n') : '', 'file', path));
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
      {lines.map((line, index) => (
        <Line key={line.line} {...line} colours={colours[index]} isCurrent={line.line === hitLine} />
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

async function previewAt(cursor: number) {
  const [[row], preview] = await Promise.all([
    request('find:rows', { first: cursor, count: 1 }),
    request('find:preview', cursor),
  ]);
  return { row, preview };
}

/** The first match in the row's line, as the preview has found that. */
function hitOf(row: Row | undefined, preview: Preview | undefined): FoundHit | undefined {
  const shown = preview?.kind === 'text' ? preview : undefined;
  const current = shown?.lines.find(({ line, ranges }) => line === shown.hitLine && ranges.length > 0);
  const { text = '', ranges: [from, to] = [], line = 0 } = current ?? (row?.kind === 'line' ? row : {});
  if (from === to) return undefined;
  const words = { before: text.slice(0, from), text: text.slice(from, to), after: text.slice(to) };
  return { ...words, line: shown?.hitLine ?? line, place: row?.place };
}

locateHitsWith(async (path, line) => {
  // If the preview fails, the viewer or the editor says why when it meets the same.
  const found = await previewAt(cursorOf(useFind.getState())).catch(() => undefined);
  if (!found?.row || addressOf(found.row).path !== path || found.row.line !== line) return undefined;
  const { row, preview } = found;
  const isFollowed = preview?.kind === 'text' && preview.hitOffset !== undefined;
  return {
    hit: hitOf(row, preview),
    ...(isFollowed && { line: preview.hitLine, offset: preview.hitOffset }),
  };
});

const LookPreview = lazy(async () => ({
  default: (await import('../viewer/looks/LookPreview')).LookPreview,
}));

/** What the file would be shown as, going by its name. */
function lookLabelOf(row: Row | undefined): string | undefined {
  if (!row || row.kind === 'folder') return undefined;
  const { path } = addressOf(row);
  const look = lookByName(path) ?? (/^(header|body)$/.test(row.place ?? '') ? 'mail' : undefined);
  return look ? lookLabels[look] : isPictureName(path) ? 'Picture' : undefined;
}

export function PreviewPane() {
  const cursor = useFind(cursorOf);
  const roots = useFind((state) => state.summary?.query.roots);
  const revision = useFind((state) => state.summary?.revision);
  const [attempt, setAttempt] = useState(0);
  const answer = useLatest(
    useCallback(async () => {
      try {
        const { row, preview } = await previewAt(cursor);
        if (preview?.kind === 'loading') setAttempt(attempt + 1);
        return { revision, row, preview };
      } catch (error) {
        return { revision, error: failureOf(error).message };
      }
    }, [cursor, revision, attempt]),
  );
  const { row, preview } = answer ?? {};
  useChanges(useIsActiveView('find') ? row?.path : undefined, () => setAttempt((count) => count + 1));

  const prefersText = useStored(viewerSettings()).previewsText ?? false;
  const spot = `${preview?.path}:${row?.line}`;
  /** What one hit is shown as, whatever is preferred. */
  const [exception, setException] = useState<{ spot: string; way: 'text' | 'look' }>();
  const way = exception?.spot === spot ? exception.way : undefined;
  const label = lookLabelOf(row);
  const hasText = preview?.kind === 'text' || preview?.kind === 'loading';
  const isOnlyInText = row?.line !== undefined && (label === 'Picture' || label === 'Player');
  const isStale = preview?.kind === 'text' && preview.isStale;
  const wantsText = hasText && (prefersText || isOnlyInText || isStale);
  const showsLook = label !== undefined && (way ? way === 'look' : !wantsText);
  const onMissed = useCallback(() => setException({ spot, way: 'text' }), [spot]);
  function choose(chosen: 'text' | 'look'): void {
    viewerSettings().patch({ previewsText: chosen === 'text' });
    setException({ spot, way: chosen });
  }

  return (
    <section className="find-preview" aria-label="Preview">
      <div className="toolbar find-bar">
        <span className="find-preview-path truncate" title={preview && printable(preview.path)}>
          <bdi>{preview && printable(shortPath(preview.path, roots ?? []))}</bdi>
        </span>
        {preview?.kind === 'text' && !showsLook && (
          <span className="find-encoding muted">
            {preview.encoding ? encodingLabels[preview.encoding] : 'Extracted text'}
          </span>
        )}
        {label && hasText && (
          <>
            <Button variant="quiet" aria-pressed={showsLook} onClick={() => choose('look')}>
              {label}
            </Button>
            <Button variant="quiet" aria-pressed={!showsLook} onClick={() => choose('text')}>
              Text
            </Button>
          </>
        )}
      </div>
      {row && showsLook ? (
        <Suspense fallback={<Loading />}>
          <LookPreview
            address={addressOf(row)}
            hit={hitOf(row, preview)}
            onMissed={way === 'look' ? undefined : onMissed}
            otherWays={hasText && <Button onClick={onMissed}>Show the text</Button>}
          />
        </Suspense>
      ) : (
        preview && <Body preview={preview} />
      )}
      {answer?.error && (
        <EmptyState icon={FileWarning} title="No preview">
          {printable(answer.error)}
        </EmptyState>
      )}
    </section>
  );
}
