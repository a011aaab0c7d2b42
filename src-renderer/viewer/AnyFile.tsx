// Chooses how a file is shown. A document's text is shown by way of a temporary file that holds it.
import { FileQuestionMark } from 'lucide-react';
import { useEffect, useState } from 'react';
import { failureOf } from '@shared/failure';
import { printable } from '@shared/text/format';
import type { ViewedFile } from '@shared/viewer/viewing';
import { request } from '../app/ipc';
import { Button } from '../ui/Button';
import { EmptyState, Loading } from '../ui/states';
import { FileView, type FileViewProps } from './FileView';
import { Header, Modes, ViewerButtons } from './Header';
import { lookLabels } from './looks/look';
import { LookView } from './looks/LookView';

type Loaded = { readonly file: ViewedFile } | { readonly failure: string };

function DocumentText({ showBytes, ...props }: FileViewProps & { showBytes: () => void }) {
  const { found, dialog, look } = props;
  const { path, stamp } = found;
  const { ocrLanguages } = props.request;
  const user = dialog ? 'viewer' : 'quick-view';
  const [loaded, setLoaded] = useState<Loaded>();

  useEffect(() => {
    let isWanted = true;
    async function load(): Promise<Loaded> {
      const text = await request('documents:text', { path, user, ocrLanguages });
      return { file: (await request('viewer:inspect', text)) as ViewedFile };
    }
    void load()
      .catch((error: unknown) => ({ failure: failureOf(error).message }))
      .then((result) => isWanted && setLoaded(result));
    return () => void (isWanted = false);
  }, [path, stamp, user, ocrLanguages]);

  if (loaded && 'file' in loaded) {
    const { file } = loaded;
    // The names of the places have moved the lines along, so a line is found by its number.
    const start = { ...props.request, offset: undefined, encoding: 'utf-8' as const };
    return (
      <FileView key={file.path} {...props} found={file} request={start} standsFor={{ path, showBytes }} />
    );
  }
  return (
    <>
      <Header path={path}>
        <Modes choices={[[look?.label ?? '', look?.show]]} />
        {dialog && <ViewerButtons />}
      </Header>
      {loaded ? (
        <EmptyState
          icon={FileQuestionMark}
          title="No text to show"
          actions={<Button onClick={showBytes}>Show the bytes</Button>}
        >
          <p role="alert">{printable(loaded.failure)}</p>
        </EmptyState>
      ) : (
        <Loading>Reading the text…</Loading>
      )}
    </>
  );
}

type Way = 'look' | 'document' | 'bytes' | 'text' | 'hex';

function plainWay({ found, request: { isInDocument, line } }: FileViewProps): Way {
  // Any other line is one of the file itself, from a search that read it as plain bytes.
  return isInDocument || (found.isDocument && line === undefined) ? 'document' : 'bytes';
}

function firstWay(props: FileViewProps): Way {
  const { found, request: asked } = props;
  const hasPlace =
    asked.line === undefined || (asked.hit && found.isDocument === (asked.isInDocument ?? false));
  return found.look && hasPlace ? 'look' : plainWay(props);
}

export function AnyFile(props: FileViewProps) {
  const { found, request: asked } = props;
  const [way, show] = useState(() => firstWay(props));
  const [isHitUnseen, setHitUnseen] = useState(false);
  if (way === 'look' && found.look) {
    const onMissed = () => (setHitUnseen(true), show(plainWay(props)));
    const start = isHitUnseen ? { path: asked.path } : asked;
    return <LookView {...props} request={start} look={found.look} show={show} onMissed={onMissed} />;
  }
  const look = found.look && { label: lookLabels[found.look], show: () => show('look') };
  if (way === 'document') return <DocumentText {...props} look={look} showBytes={() => show('bytes')} />;
  return (
    <FileView
      {...props}
      request={asked.isInDocument ? { path: found.path } : asked}
      look={look}
      startMode={way === 'text' || way === 'hex' ? way : undefined}
      showDocument={found.isDocument ? () => show('document') : undefined}
    />
  );
}
