import '../viewer/viewer.css';
import './file-comparison.css';
import type { MergeView } from '@codemirror/merge';
import { ChevronDown, ChevronUp, FileDiff, FileWarning, FoldVertical, X } from 'lucide-react';
import { type KeyboardEvent, useEffect, useRef, useState } from 'react';
import { UserError, failureOf } from '@shared/failure';
import { encodingLabels } from '@shared/text/encodings';
import { formatCount, plural, printable } from '@shared/text/format';
import type { EditableFile } from '@shared/viewer/editing';
import { originOf } from '../places/copies';
import { keyName } from '../commands/key-names';
import { request } from '../app/ipc';
import { IconButton } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { showOverlay } from '../ui/overlays';
import { EmptyState, Loading } from '../ui/states';
import { Header } from '../viewer/Header';
import { createMergeView, goToChunk } from './merge-view';

type Loaded = EditableFile & { readonly path: string };

interface Pair {
  readonly left: Loaded;
  readonly right: Loaded;
  readonly view: MergeView;
}

const haveSameBytes = (left: Loaded, right: Loaded) => left.version.digest === right.version.digest;

const shownPath = (path: string) => originOf(path)?.path ?? path;

async function load(path: string): Promise<Loaded> {
  try {
    return { ...(await request('viewer:load', { path })), path };
  } catch (error) {
    if (failureOf(error).code !== 'too-large') throw error;
    throw new UserError(
      'too-large',
      `${shownPath(path)} is too large to show side by side. The sync view can compare it by content.`,
    );
  }
}

async function loadPair(leftPath: string, rightPath: string): Promise<Pair> {
  const [left, right] = [await load(leftPath), await load(rightPath)];
  const binary = [left, right].find((file) => file.isBinary);
  if (binary) {
    const verdict = haveSameBytes(left, right) ? 'are the same, byte for byte' : 'differ';
    throw new UserError(
      'bad-input',
      `${shownPath(binary.path)} is not a text file. The two files ${verdict}.`,
    );
  }
  return { left, right, view: createMergeView(left, right) };
}

function formatOf({ text, format }: Loaded): string {
  const lineEnds = Object.entries({ CRLF: /\r\n/, LF: /(?<!\r)\n/, CR: /\r(?!\n)/ })
    .filter(([, pattern]) => pattern.test(text))
    .map(([name]) => name);
  return [encodingLabels[format.encoding], format.hasMark && 'BOM', ...lineEnds].filter(Boolean).join(' · ');
}

function verdictOf({ left, right, view }: Pair, current: number): string {
  const count = view.chunks.length;
  if (count > 0)
    return count === 1
      ? plural(1, 'difference')
      : `Difference ${formatCount(current + 1)} of ${formatCount(count)}`;
  return haveSameBytes(left, right)
    ? 'The files are the same'
    : 'The text is the same; only the encoding or the line ends differ';
}

function FileComparison({ paths, close }: { paths: readonly [string, string]; close: () => void }) {
  const [pair, setPair] = useState<Pair>();
  const [error, setError] = useState<string>();
  const [current, setCurrent] = useState(0);
  const [isFolded, setFolded] = useState(false);
  const host = useRef<HTMLDivElement>(null);
  const count = pair?.view.chunks.length ?? 0;

  useEffect(() => {
    loadPair(...paths).then(setPair, (failure: unknown) => setError(failureOf(failure).message));
  }, [paths]);

  useEffect(() => {
    if (!pair) return undefined;
    host.current?.append(pair.view.dom);
    pair.view.a.focus();
    goToChunk(pair.view, 0);
    return () => pair.view.destroy();
  }, [pair]);

  function step(by: number): void {
    if (!pair || count === 0) return;
    const next = (current + by + count) % count;
    setCurrent(next);
    goToChunk(pair.view, next);
  }

  function toggleFolding(): void {
    if (!pair) return;
    pair.view.reconfigure({ collapseUnchanged: isFolded ? undefined : {} });
    setFolded(!isFolded);
    goToChunk(pair.view, current);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const name = keyName(event) ?? '';
    if (['F3', 'Alt+ArrowDown'].includes(name)) step(1);
    else if (['Shift+F3', 'Alt+ArrowUp'].includes(name)) step(-1);
    else if (name === 'Alt+U') toggleFolding();
    else return;
    event.preventDefault();
  }

  const button = (label: string, keys: string, icon: typeof X, onClick: () => void, isPressed?: boolean) => (
    <IconButton
      label={label}
      title={`${label} (${keys})`}
      icon={icon}
      disabled={count === 0}
      aria-pressed={isPressed}
      onClick={onClick}
    />
  );

  return (
    <div onKeyDownCapture={onKeyDown}>
      <Dialog
        title="Compare two files"
        className="viewer viewer-dialog file-comparison"
        isBare
        onClose={close}
      >
        <div className="toolbar viewer-header">
          <FileDiff size={16} aria-hidden />
          <h2>Compare two files</h2>
          <span className="spacer truncate muted" role="status">
            {pair && verdictOf(pair, current)}
          </span>
          {button('Previous difference', 'Shift+F3, Alt+↑', ChevronUp, () => step(-1))}
          {button('Next difference', 'F3, Alt+↓', ChevronDown, () => step(1))}
          {button('Fold unchanged lines', 'Alt+U', FoldVertical, toggleFolding, isFolded)}
          <IconButton label="Close" title="Close (Esc)" icon={X} onClick={close} />
        </div>
        {pair ? (
          <>
            <div className="file-comparison-names">
              {[pair.left, pair.right].map((file, side) => (
                <Header key={side} path={file.path}>
                  <span className="viewer-badge">{formatOf(file)}</span>
                </Header>
              ))}
            </div>
            <div ref={host} className="viewer-content" />
          </>
        ) : error === undefined ? (
          <Loading />
        ) : (
          <EmptyState icon={FileWarning} title="These cannot be shown side by side">
            <p role="alert">{printable(error)}</p>
          </EmptyState>
        )}
      </Dialog>
    </div>
  );
}

let showing: Promise<unknown> | undefined;

/** Resolves once it has been closed. A key that repeats while the code is loading opens it only once. */
export async function compareFiles(...paths: [left: string, right: string]): Promise<void> {
  await (showing ??= showOverlay((close) => <FileComparison paths={paths} close={() => close()} />));
  showing = undefined;
}
