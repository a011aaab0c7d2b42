// A document is shown by way of a temporary file that holds its text.
import { FileQuestionMark, X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { failureOf } from '@shared/failure';
import { printable } from '@shared/text/format';
import type { ViewedFile } from '@shared/viewer/viewing';
import { request } from '../app/ipc';
import { Button } from '../ui/Button';
import { EmptyState, Loading } from '../ui/states';
import { FileView, type FileViewProps } from './FileView';
import { CommandButton, Header } from './Header';

type Loaded = { readonly file: ViewedFile } | { readonly failure: string };

function DocumentText({ showBytes, ...props }: FileViewProps & { showBytes: () => void }) {
  const { found, dialog } = props;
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
      <Header path={path}>{dialog && <CommandButton id="viewer.close" icon={X} />}</Header>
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

export function AnyFile(props: FileViewProps) {
  const { found, request: asked } = props;
  // Any other line is one of the file itself, from a search that read it as plain bytes.
  const [showsBytes, setShowsBytes] = useState(!asked.isInDocument && asked.line !== undefined);
  if (!showsBytes && (asked.isInDocument || found.isDocument))
    return <DocumentText {...props} showBytes={() => setShowsBytes(true)} />;
  const showDocument = found.isDocument ? () => setShowsBytes(false) : undefined;
  return (
    <FileView
      {...props}
      request={asked.isInDocument ? { path: found.path } : asked}
      showDocument={showDocument}
    />
  );
}
