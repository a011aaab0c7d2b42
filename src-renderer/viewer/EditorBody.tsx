import { simplifySelection } from '@codemirror/commands';
import { ListOrdered, Replace, Save, Search, TextWrap, TriangleAlert, X } from 'lucide-react';
import { type ReactNode, type Ref, useEffect, useImperativeHandle, useLayoutEffect, useRef } from 'react';
import { encodingLabels } from '@shared/text/encodings';
import { formatCount, plural, printable } from '@shared/text/format';
import { guardClosing } from '../app/closing';
import { useStored } from '../app/stored';
import { Button } from '../ui/Button';
import { showMenu } from '../ui/menu';
import { askForDestination } from './ask-destination';
import { useActions } from './commands';
import type { EditSession } from './edit-session';
import { encodingMenu, formatLabel, lineEndMenu } from './editor-menus';
import { CommandButton, Header } from './Header';
import { lineEndNames, lineEnds } from './line-ends';
import type { FoundHit } from './open';
import { poll } from './poll';
import { useEditorFindBar } from './use-editor-find-bar';
import { viewerSettings } from './viewer-settings';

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

function Notices({ session }: { session: EditSession }) {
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

interface EditorBodyProps {
  readonly session: EditSession;
  readonly firstLine: number | undefined;
  readonly hit: FoundHit | undefined;
  /** Gives Esc a nearer use than closing; answers whether there was one. */
  readonly escapeRef: Ref<() => boolean>;
}

export function EditorBody({ session, firstLine, hit, escapeRef }: EditorBodyProps) {
  const { view } = session;
  const { path, state, format, isDirty, wasSaved } = session.useStatus();
  const { wrapsInEditor } = useStored(viewerSettings());
  const parent = useRef<HTMLDivElement>(null);
  const encodingButton = useRef<HTMLButtonElement>(null);
  const lineEndButton = useRef<HTMLButtonElement>(null);
  const finder = useEditorFindBar(view, state);

  useLayoutEffect(() => {
    parent.current?.append(session.view.dom);
    session.view.focus();
    if (firstLine) session.goToLine(firstLine, hit);
  }, [session, firstLine, hit]);
  useEffect(() => guardClosing(() => session.settle()), [session]);
  useEffect(() => poll(() => session.lookForOutsideChange()), [session]);
  useImperativeHandle(escapeRef, () => () => {
    if (finder.bar) finder.close();
    return finder.bar !== false || (view.state.selection.ranges.length > 1 && simplifySelection(view));
  });

  async function menu(label: string, items: typeof encodingMenu, button: HTMLElement | null) {
    await showMenu(label, items(session), button ?? view.dom);
    view.focus();
  }
  const chooseEncoding = () => menu('Encoding', encodingMenu, encodingButton.current);
  const chooseLineEnds = () => menu('Line ends', lineEndMenu, lineEndButton.current);

  async function goTo() {
    const destination = await askForDestination('line');
    if (!destination) return;
    session.goToLine(
      'at' in destination ? destination.at : Math.round(destination.fraction * state.doc.lines),
    );
    view.focus();
  }

  useActions({
    'editor.save': () => session.save(),
    'editor.save-as': () => session.saveAs(),
    'editor.reload': () => session.reload(),
    'editor.find': () => finder.open(false),
    'editor.replace': () => finder.open(true),
    'editor.find-next': () => finder.find(false),
    'editor.find-previous': () => finder.find(true),
    'editor.go-to': goTo,
    'editor.wrap': () => session.setWrapping(!wrapsInEditor),
    'editor.encoding': chooseEncoding,
    'editor.line-ends': chooseLineEnds,
  });

  const { head, from, to } = state.selection.main;
  const line = state.doc.lineAt(head);
  const { usual, others } = state.field(lineEnds);
  const badge = (
    <span className="viewer-badge" role="status" data-dirty={isDirty || undefined}>
      {isDirty ? 'Modified' : wasSaved && 'Saved'}
    </span>
  );

  return (
    <>
      <Header path={path} badge={badge}>
        <CommandButton id="editor.save" icon={Save} />
        <CommandButton id="editor.wrap" icon={TextWrap} isPressed={wrapsInEditor} />
        <CommandButton id="editor.find" icon={Search} />
        <CommandButton id="editor.replace" icon={Replace} />
        <CommandButton id="editor.go-to" icon={ListOrdered} />
        <CommandButton id="editor.close" icon={X} />
      </Header>
      <Notices session={session} />
      {finder.bar}
      <div className="viewer-content">
        <div ref={parent} className="code-view" />
      </div>
      <div className="viewer-status">
        <Button
          ref={encodingButton}
          variant="quiet"
          title="Choose the encoding"
          onClick={() => void chooseEncoding()}
        >
          {formatLabel(format)}
        </Button>
        <Button
          ref={lineEndButton}
          variant="quiet"
          title="Choose the line ends"
          onClick={() => void chooseLineEnds()}
        >
          {others.size > 0 ? `Mixed, mostly ${lineEndNames[usual]}` : lineEndNames[usual]}
        </Button>
        <span className="viewer-position">
          Line {formatCount(line.number)}, column {formatCount(head - line.from + 1)}
          {from < to && ` · ${formatCount(to - from)} selected`}
        </span>
      </div>
    </>
  );
}
