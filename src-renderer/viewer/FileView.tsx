import { FileWarning, ListOrdered, Pencil, Search, TextWrap } from 'lucide-react';
import { type Ref, useCallback, useEffect, useImperativeHandle, useRef, useState } from 'react';
import { failureOf } from '@shared/failure';
import { encodingLabels } from '@shared/text/encodings';
import { formatBytes, plural, printable } from '@shared/text/format';
import type { ViewedFile } from '@shared/viewer/viewing';
import { useStored } from '../app/stored';
import { originOf } from '../places/copies';
import { Button } from '../ui/Button';
import { encodingItems } from '../ui/encoding-choices';
import { showMenu } from '../ui/menu';
import { EmptyState } from '../ui/states';
import { useActions } from '../commands/actions';
import type { Content, ContentProps } from './content';
import { FindBar } from './FindBar';
import { CommandButton, Header, type ModeChoice, Modes, ViewerButtons, focusContent } from './Header';
import { HexView } from './HexView';
import { ImageView } from './ImageView';
import type { ViewRequest } from './open';
import { TextView } from './TextView';
import { useFinder } from './use-finder';
import { useTask } from './use-task';
import { viewerSettings } from './viewer-settings';

const modeLabels = { text: 'Text', hex: 'Hex', image: 'Image' };
type Mode = keyof typeof modeLabels;

export interface FileViewProps {
  readonly found: ViewedFile;
  readonly request: ViewRequest;
  /** Left out in the quick view, which has no keys of its own and leaves the focus alone. */
  readonly dialog?: {
    /** Gives Esc a nearer use than closing; answers whether there was one. */
    readonly escapeRef: Ref<() => boolean>;
    readonly edit: (request: ViewRequest) => void;
  };
  /** When `found` is a temporary file of extracted text: the document. */
  readonly standsFor?: { readonly path: string; readonly showBytes: () => void };
  /** When `found` is a document, shown as its bytes. */
  readonly showDocument?: () => void;
  /** When the file can also be shown as it looks. */
  readonly look?: { readonly label: string; readonly show: () => void };
  readonly startMode?: Mode;
}

function firstMode({ imageType, isBinary }: ViewedFile, { line }: ViewRequest): Mode {
  if (line !== undefined) return 'text';
  return imageType ? 'image' : isBinary ? 'hex' : 'text';
}

export function FileView(props: FileViewProps) {
  const { found, request, dialog, standsFor, showDocument, look, startMode } = props;
  const root = useRef<HTMLDivElement>(null);
  const encodingButton = useRef<HTMLButtonElement>(null);
  const content = useRef<Content>(null);
  const isExtracted = standsFor !== undefined;
  const settings = useStored(viewerSettings());
  // A document has a paragraph a line, so it starts wrapped whatever suits other files.
  const [wrapsDocument, setWrapsDocument] = useState(true);
  const wrapsInViewer = isExtracted ? wrapsDocument : settings.wrapsInViewer;
  const [status, setStatus] = useState<HTMLElement | null>(null);
  const [failure, setFailure] = useState<string>();
  const onError = useCallback((error: unknown) => setFailure(failureOf(error).message), []);
  const [shown, show] = useState({
    mode: startMode ?? firstMode(found, request),
    chosenEncoding: request.encoding,
    start: request as ContentProps['start'],
  });
  const { mode, chosenEncoding, start } = shown;
  const encoding = chosenEncoding ?? found.encoding;
  const file = { ...found, encoding };
  const { runTask, cancel, progress } = useTask();
  const target = mode === 'hex' ? 'bytes' : 'text';
  const finder = useFinder({ file, target, initialText: request.find, content, runTask });
  const isFinding = finder.bar.summons > 0 && mode !== 'image';

  async function change(changes: Partial<typeof shown>) {
    cancel();
    const offset = (await content.current?.offset()) ?? 0;
    setFailure(undefined);
    show({ ...shown, start: { offset }, ...changes });
  }

  function chooseEncoding() {
    const items = encodingItems(encoding, (name) => ({
      hint: name === found.encoding ? 'detected' : undefined,
      run: () => change({ chosenEncoding: name }),
    }));
    return showMenu('Encoding', items, encodingButton.current ?? { x: 0, y: 0 });
  }

  function closeFindBar() {
    finder.close();
    focusContent(root.current);
  }

  const hasDialog = dialog !== undefined;
  useEffect(() => void (hasDialog && focusContent(root.current)), [hasDialog, shown]);
  useImperativeHandle(dialog?.escapeRef, () => () => {
    if (progress) cancel();
    else if (isFinding) closeFindBar();
    return progress !== undefined || isFinding;
  });

  const reading = {
    'viewer.find': finder.open,
    'viewer.find-next': () => finder.bar.onFind(false),
    'viewer.find-previous': () => finder.bar.onFind(true),
    'viewer.go-to': () => content.current?.askWhereToGo(),
    'viewer.encoding': isExtracted ? undefined : chooseEncoding,
  };
  const isEditable = !standsFor && (originOf(file.path)?.canPutBack ?? true);
  const toggleWrapping = () =>
    isExtracted
      ? setWrapsDocument(!wrapsDocument)
      : viewerSettings().patch({ wrapsInViewer: !wrapsInViewer });
  useActions(
    dialog
      ? {
          ...(mode === 'image' ? {} : reading),
          'viewer.text': () => change({ mode: 'text' }),
          'viewer.hex': isExtracted ? standsFor?.showBytes : () => change({ mode: 'hex' }),
          'viewer.document': showDocument,
          'viewer.image': file.imageType ? () => change({ mode: 'image' }) : look?.show,
          'viewer.wrap': mode === 'text' ? toggleWrapping : undefined,
          'viewer.edit': isEditable
            ? () => dialog.edit({ path: file.path, encoding: chosenEncoding, line: content.current?.line() })
            : undefined,
        }
      : {},
  );

  const modes: Mode[] = file.imageType ? ['image', 'text', 'hex'] : ['text', 'hex'];
  const choices: ModeChoice[] = isExtracted
    ? [
        ['Document', () => {}, true],
        ['Bytes', standsFor?.showBytes],
      ]
    : [
        ['Document', showDocument],
        ...modes.map((name) => [modeLabels[name], () => change({ mode: name }), name === mode] as const),
      ];
  const common = { ref: content, file, start, status, onError };

  return (
    <div ref={root} className="viewer-parts">
      <Header path={standsFor?.path ?? file.path}>
        <Modes choices={[[look?.label ?? '', look?.show], ...choices]} />
        {dialog && (
          <>
            {mode === 'text' && <CommandButton id="viewer.wrap" icon={TextWrap} isPressed={wrapsInViewer} />}
            {mode !== 'image' && <CommandButton id="viewer.find" icon={Search} />}
            {mode !== 'image' && <CommandButton id="viewer.go-to" icon={ListOrdered} />}
            {isEditable && <CommandButton id="viewer.edit" icon={Pencil} />}
            <ViewerButtons />
          </>
        )}
      </Header>
      {isFinding && <FindBar {...finder.bar} onClose={closeFindBar} />}
      {failure ? (
        <EmptyState
          icon={FileWarning}
          title="Nothing to show"
          actions={<Button onClick={() => void change({})}>Try again</Button>}
        >
          <p role="alert">{printable(failure)}</p>
        </EmptyState>
      ) : mode === 'text' ? (
        <TextView
          key={encoding}
          {...common}
          wraps={wrapsInViewer}
          matcher={finder.matcher}
          runTask={runTask}
          findNext={reading['viewer.find-next']}
        />
      ) : mode === 'hex' ? (
        <HexView {...common} />
      ) : (
        <ImageView file={file} status={status} user={dialog ? 'viewer' : 'quick-view'} onError={onError} />
      )}
      <div className="viewer-status">
        <span title={plural(file.sizeBytes, 'byte')}>
          {originOf(file.path)?.isCut && 'The first '}
          {formatBytes(file.sizeBytes)}
          {isExtracted && ' of extracted text'}
        </span>
        {mode !== 'image' && !isExtracted && (
          <Button
            ref={encodingButton}
            variant="quiet"
            title="Choose the encoding"
            onClick={() => void chooseEncoding()}
          >
            {encodingLabels[encoding]}
          </Button>
        )}
        {progress}
        <span ref={setStatus} className="viewer-position" />
      </div>
    </div>
  );
}
