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
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { failureOf } from '@shared/failure';
import { formatCount, plural, printable } from '@shared/text/format';
import { guardClosing } from '../app/closing';
import { useActions } from '../commands/actions';
import type { CommandName } from '../commands/ids';
import { handleKey } from '../commands/keyboard';
import { hintFor } from '../commands/menus';
import { findCommand } from '../commands/registry';
import { IconButton } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { showOverlay } from '../ui/overlays';
import { EmptyState, Loading } from '../ui/states';
import { haveSameBytes, loadBoth } from './compared-file';
import { ComparedHead } from './ComparedHead';
import { Merging, bothSides } from './merging';

interface Action {
  readonly id: `comparison.${CommandName<'comparison'>}`;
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
    { id: 'comparison.previous', icon: ChevronUp, isEnabled, run: () => merging.step(-1) },
    { id: 'comparison.next', icon: ChevronDown, isEnabled, run: () => merging.step(1) },
    {
      id: 'comparison.take-left',
      icon: ArrowLeftToLine,
      isEnabled: isEnabled && !!left,
      run: () => merging.take('left'),
    },
    {
      id: 'comparison.take-right',
      icon: ArrowRightToLine,
      isEnabled: isEnabled && !!right,
      run: () => merging.take('right'),
    },
    { id: 'comparison.save', icon: Save, isEnabled: isEdited, run: () => merging.save() },
    {
      id: 'comparison.fold',
      icon: FoldVertical,
      isEnabled: isEnabled || isFolded,
      isPressed: isFolded,
      run: () => merging.toggleFolding(),
    },
  ];

  // A key is taken even while its button is off, and before the text sees it: there Alt+↑ would move a line.
  useActions({
    ...Object.fromEntries(actions.map((action) => [action.id, () => action.isEnabled && action.run()])),
    'comparison.other-side': () => merging.switchSide(),
  });

  return (
    <div className="viewer-parts" onKeyDownCapture={(event) => handleKey(event.nativeEvent)}>
      <Toolbar status={verdictOf(merging)} close={close}>
        {actions.map((action) => (
          <IconButton
            key={action.id}
            label={findCommand(action.id)?.title ?? ''}
            title={hintFor(action.id)}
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
      scope="comparison"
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
