// The viewer's and the quick view's frame around a look.
import { Pencil, Search } from 'lucide-react';
import { useImperativeHandle, useRef, useState } from 'react';
import { formatBytes, plural } from '@shared/text/format';
import { emptyQuery } from '@shared/viewer/matcher';
import type { LookKind, Query } from '@shared/viewer/viewing';
import { originOf } from '../../places/copies';
import { Button } from '../../ui/Button';
import { useActions } from '../../commands/actions';
import type { FileViewProps } from '../FileView';
import { FindBar, type FindNote } from '../FindBar';
import { CommandButton, Header, Modes, ViewerButtons, focusContent } from '../Header';
import { Look } from './Look';
import { type Sought, lookLabels, soughtFor } from './look';

const typingPauseMs = 150;

interface LookViewProps extends Pick<FileViewProps, 'found' | 'request' | 'dialog'> {
  readonly look: LookKind;
  readonly show: (way: 'document' | 'text' | 'hex') => void;
  /** The request's hit is not to be seen in this look. */
  readonly onMissed: () => void;
}

export function LookView({ found, request: { hit }, dialog, look, show, onMissed }: LookViewProps) {
  const root = useRef<HTMLDivElement>(null);
  const typing = useRef<number>(undefined);
  const [status, setStatus] = useState<HTMLElement | null>(null);
  const [sought, setSought] = useState<Sought | undefined>(() => hit && soughtFor(hit));
  const [query, setQuery] = useState(sought?.query ?? emptyQuery);
  const [summons, setSummons] = useState(0);
  const [note, setNote] = useState<FindNote>();

  function find(wanted: Query, step: Sought['step']): void {
    clearTimeout(typing.current);
    setSought(wanted.text === '' ? undefined : { query: wanted, step });
  }
  function changeQuery(next: Query): void {
    setQuery(next);
    setNote(undefined);
    clearTimeout(typing.current);
    typing.current = window.setTimeout(() => find(next, 0), typingPauseMs);
  }
  function onFound(text: string | undefined): void {
    if (text === undefined && sought?.hit) return onMissed();
    setNote(text === undefined ? { text: 'Not found', isBad: true } : { text });
    if (text === undefined) setSummons((count) => count || 1);
  }
  const openFindBar = () => setSummons(summons + 1);
  const onFind = (isBackward: boolean) =>
    query.text === '' ? openFindBar() : find(query, isBackward ? -1 : 1);
  function closeFindBar(): void {
    setSummons(0);
    focusContent(root.current);
  }
  useImperativeHandle(dialog?.escapeRef, () => () => (summons > 0 && closeFindBar(), summons > 0));

  const hasText = look !== 'audio' && look !== 'video';
  const isPlainText = !found.isBinary && look !== 'pages';
  const isEditable = isPlainText && (originOf(found.path)?.canPutBack ?? true);
  const showText = () => show(found.isDocument && !isPlainText ? 'document' : 'text');
  const showDocument = found.isDocument ? () => show('document') : undefined;
  const finding = {
    'viewer.find': openFindBar,
    'viewer.find-next': () => onFind(false),
    'viewer.find-previous': () => onFind(true),
  };
  useActions(
    dialog
      ? {
          ...(hasText && finding),
          'viewer.text': showText,
          'viewer.document': showDocument,
          'viewer.hex': () => show('hex'),
          'viewer.edit': isEditable
            ? () => dialog.edit({ path: found.path, line: hit?.line, hit })
            : undefined,
        }
      : {},
  );

  return (
    <div ref={root} className="viewer-parts">
      <Header path={found.path}>
        <Modes
          choices={[
            [lookLabels[look], () => {}, true],
            ['Document', showDocument],
            ['Text', isPlainText ? showText : undefined],
            ['Hex', () => show('hex')],
          ]}
        />
        {dialog && (
          <>
            {hasText && <CommandButton id="viewer.find" icon={Search} />}
            {isEditable && <CommandButton id="viewer.edit" icon={Pencil} />}
            <ViewerButtons />
          </>
        )}
      </Header>
      {summons > 0 && (
        <FindBar
          {...{ query, summons, note, onFind }}
          target="look"
          onChange={changeQuery}
          onClose={closeFindBar}
        />
      )}
      <Look
        {...{ sought, status, onFound }}
        file={found}
        user={dialog ? 'viewer' : 'quick-view'}
        otherWays={
          <Button autoFocus={dialog !== undefined} onClick={isPlainText ? showText : () => show('hex')}>
            {isPlainText ? 'Show the text' : 'Show the bytes'}
          </Button>
        }
      />
      <div className="viewer-status">
        <span title={plural(found.sizeBytes, 'byte')}>
          {originOf(found.path)?.isCut && 'The first '}
          {formatBytes(found.sizeBytes)}
        </span>
        <span ref={setStatus} className="viewer-position" />
      </div>
    </div>
  );
}
