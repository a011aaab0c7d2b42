import '../viewer/viewer.css';
import './file-comparison.css';
import {
  ArrowLeftToLine,
  ArrowRightToLine,
  ChevronDown,
  ChevronUp,
  FileDiff,
  FileWarning,
  FoldVertical,
  type LucideIcon,
  Save,
  X,
} from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { failureOf } from '@shared/failure';
import { formatCount, plural, printable } from '@shared/text/format';
import { guardClosing } from '../app/closing';
import { keyLabel, keyName } from '../commands/key-names';
import { IconButton } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { showOverlay } from '../ui/overlays';
import { EmptyState, Loading } from '../ui/states';
import { haveSameBytes, loadBoth } from './compared-file';
import { ComparedHead } from './ComparedHead';
import { Merging, bothSides } from './merging';

interface Action {
  readonly label: string;
  readonly keys: readonly string[];
  readonly icon: LucideIcon;
  readonly run: () => unknown;
  readonly isEnabled: boolean;
  readonly isPressed?: boolean;
}

function verdictOf({ files: { left, right }, useStatus }: Merging): string {
  const { count, current, isEdited } = useStatus.getState();
  if (count > 1) return `Difference ${formatCount(current + 1)} of ${formatCount(count)}`;
  if (count === 1) return plural(1, 'difference');
  if (left.isDocument || right.isDocument)
    return 'The text is the same; pictures and formatting are not compared';
  if (isEdited) return 'The text is the same';
  return haveSameBytes(left, right)
    ? 'The files are the same'
    : 'The text is the same; only the encoding or the line ends differ';
}

function Toolbar({ status, close, children }: { status?: string; close: () => void; children?: ReactNode }) {
  return (
    <div className="toolbar viewer-header">
      <FileDiff size={16} aria-hidden />
      <h2>Compare two files</h2>
      <span className="spacer truncate muted" role="status">
        {status}
      </span>
      {children}
      <IconButton label="Close" title="Close (Esc)" icon={X} onClick={close} />
    </div>
  );
}

function BothFiles({ merging, close }: { merging: Merging; close: () => void }) {
  const { count, isFolded, isEdited } = merging.useStatus();
  const host = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (host.current) merging.show(host.current);
    return () => merging.view.destroy();
  }, [merging]);
  useEffect(() => guardClosing(() => merging.settle()), [merging]);

  const isEnabled = count > 0;
  const { left, right } = merging.sessions;
  const actions: Action[] = [
    {
      label: 'Previous difference',
      keys: ['Shift+F3', 'Alt+ArrowUp'],
      icon: ChevronUp,
      isEnabled,
      run: () => merging.step(-1),
    },
    {
      label: 'Next difference',
      keys: ['F3', 'Alt+ArrowDown'],
      icon: ChevronDown,
      isEnabled,
      run: () => merging.step(1),
    },
    {
      label: 'Take the difference to the left',
      keys: ['Alt+ArrowLeft'],
      icon: ArrowLeftToLine,
      isEnabled: isEnabled && !!left,
      run: () => merging.take('left'),
    },
    {
      label: 'Take the difference to the right',
      keys: ['Alt+ArrowRight'],
      icon: ArrowRightToLine,
      isEnabled: isEnabled && !!right,
      run: () => merging.take('right'),
    },
    { label: 'Save', keys: ['Ctrl+S', 'F2'], icon: Save, isEnabled: isEdited, run: () => merging.save() },
    {
      label: 'Fold unchanged lines',
      keys: ['Alt+U'],
      icon: FoldVertical,
      isEnabled: isEnabled || isFolded,
      isPressed: isFolded,
      run: () => merging.toggleFolding(),
    },
  ];

  function onKeyDown(event: KeyboardEvent): void {
    const name = keyName(event) ?? '';
    const action = actions.find(({ keys }) => keys.includes(name));
    if (name === 'F6') merging.switchSide();
    else if (!action) return;
    else if (action.isEnabled) void action.run();
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <div className="viewer-parts" onKeyDownCapture={onKeyDown}>
      <Toolbar status={verdictOf(merging)} close={close}>
        {actions.map((action) => (
          <IconButton
            key={action.label}
            label={action.label}
            title={`${action.label} (${action.keys.map(keyLabel).join(', ')})`}
            icon={action.icon}
            disabled={!action.isEnabled}
            aria-pressed={action.isPressed}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => void action.run()}
          />
        ))}
      </Toolbar>
      <div className="file-comparison-names">
        {bothSides.map((side) => (
          <ComparedHead key={side} file={merging.files[side]} session={merging.sessions[side]} />
        ))}
      </div>
      <div ref={host} className="viewer-content" />
    </div>
  );
}

function FileComparison({
  paths,
  close,
}: {
  paths: readonly [string, string];
  close: (wasSaved?: boolean) => void;
}) {
  const [merging, setMerging] = useState<Merging>();
  const [error, setError] = useState<string>();
  const isClosing = useRef(false);

  useEffect(() => {
    loadBoth(...paths)
      .then((files) => setMerging(new Merging(files)))
      .catch((failure: unknown) => setError(failureOf(failure).message));
  }, [paths]);

  async function closeOnceSettled(): Promise<void> {
    if (isClosing.current) return;
    isClosing.current = true;
    if (!merging || (await merging.settle())) close(merging?.wasSaved);
    isClosing.current = false;
  }
  const onClose = () => void closeOnceSettled();

  return (
    <Dialog
      title="Compare two files"
      className="viewer viewer-dialog file-comparison"
      isBare
      onClose={onClose}
    >
      {merging ? (
        <BothFiles merging={merging} close={onClose} />
      ) : (
        <>
          <Toolbar close={onClose} />
          {error === undefined ? (
            <Loading />
          ) : (
            <EmptyState icon={FileWarning} title="These cannot be shown side by side">
              <p role="alert">{printable(error)}</p>
            </EmptyState>
          )}
        </>
      )}
    </Dialog>
  );
}

let showing: Promise<boolean | undefined> | undefined;

/** Resolves, once it has been closed, to whether a file was saved. A key that repeats opens it only once. */
export async function compareFiles(...paths: [left: string, right: string]): Promise<boolean> {
  const wasSaved = await (showing ??= showOverlay<boolean>((close) => (
    <FileComparison paths={paths} close={close} />
  )));
  showing = undefined;
  return wasSaved === true;
}
