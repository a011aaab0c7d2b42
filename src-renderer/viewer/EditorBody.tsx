import { simplifySelection } from '@codemirror/commands';
import { ListOrdered, Replace, Save, Search, TextWrap, X } from 'lucide-react';
import { type Ref, useEffect, useImperativeHandle, useLayoutEffect, useRef } from 'react';
import { formatCount } from '@shared/text/format';
import { guardClosing } from '../app/closing';
import { useStored } from '../app/stored';
import { Button } from '../ui/Button';
import { showMenu } from '../ui/menu';
import { askForDestination } from './ask-destination';
import { useActions } from '../commands/actions';
import type { EditSession } from './edit-session';
import { EditBadge, EditNotices } from './EditNotices';
import { encodingMenu, formatLabel, lineEndMenu } from './editor-menus';
import { CommandButton, Header } from './Header';
import { lineEndNames, lineEnds } from './line-ends';
import type { FoundHit } from './open';
import { poll } from './poll';
import { useEditorFindBar } from './use-editor-find-bar';
import { viewerSettings } from './viewer-settings';

interface EditorBodyProps {
  readonly session: EditSession;
  readonly firstLine: number | undefined;
  readonly hit: FoundHit | undefined;
  /** Gives Esc a nearer use than closing; answers whether there was one. */
  readonly escapeRef: Ref<() => boolean>;
}

export function EditorBody({ session, firstLine, hit, escapeRef }: EditorBodyProps) {
  const { view } = session;
  const { path, state, format } = session.useStatus();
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

  return (
    <>
      <Header path={path} badge={<EditBadge session={session} />}>
        <CommandButton id="editor.save" icon={Save} />
        <CommandButton id="editor.wrap" icon={TextWrap} isPressed={wrapsInEditor} />
        <CommandButton id="editor.find" icon={Search} />
        <CommandButton id="editor.replace" icon={Replace} />
        <CommandButton id="editor.go-to" icon={ListOrdered} />
        <CommandButton id="editor.close" icon={X} />
      </Header>
      <EditNotices session={session} />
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
