// A document, or a file inside an archive, is shown by way of a temporary file that holds its text.
import { FileQuestionMark, X } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { ShownFile } from '@shared/ipc/channels/documents';
import { failureOf } from '@shared/ipc/failure';
import { pathInside } from '@shared/jobs/job';
import { printable } from '@shared/text/format';
import type { ViewedFile } from '@shared/viewer/viewing';
import { request } from '../shell/ipc';
import { Button } from '../ui/Button';
import { EmptyState, Loading } from '../ui/states';
import { FileView, type FileViewProps } from './FileView';
import { CommandButton, Header } from './Header';

type Loaded = { readonly shown: ShownFile; readonly file: ViewedFile } | { readonly failure: string };

function Extract({ showBytes, ...props }: FileViewProps & { showBytes: (() => void) | undefined }) {
  const { found, dialog } = props;
  const { extract, offset = 0 } = props.request;
  const user = dialog ? 'viewer' : 'quick-view';
  const [loaded, setLoaded] = useState<Loaded>();

  useEffect(() => {
    let isWanted = true;
    async function load(): Promise<Loaded> {
      const shown = await request('documents:text', {
        path: found.path,
        readsDocuments: true,
        ...extract,
        offset,
        user,
      });
      return { shown, file: (await request('viewer:inspect', shown.path)) as ViewedFile };
    }
    void load()
      .catch((error: unknown) => ({ failure: failureOf(error).message }))
      .then((result) => isWanted && setLoaded(result));
    return () => void (isWanted = false);
  }, [found.path, found.stamp, extract, offset, user]);

  const path = pathInside(found.path, extract?.entry?.inside);
  if (loaded && 'shown' in loaded) {
    const { shown, file } = loaded;
    // The names of the places have moved the lines along, so a line is found by its number.
    const start = shown.isExtracted
      ? { ...props.request, offset: undefined, encoding: 'utf-8' as const }
      : props.request;
    return (
      <FileView
        key={shown.path}
        {...props}
        found={file}
        request={start}
        standsFor={{ ...shown, path, showBytes }}
      />
    );
  }
  return (
    <>
      <Header path={path}>{dialog && <CommandButton id="viewer.close" icon={X} />}</Header>
      {loaded ? (
        <EmptyState
          icon={FileQuestionMark}
          title="No text to show"
          actions={showBytes && <Button onClick={showBytes}>Show the bytes</Button>}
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
  const {
    found,
    request: { extract, line },
  } = props;
  // A line without `extract` is one of the file itself, from a search that read it as plain bytes.
  const [showsBytes, setShowsBytes] = useState(!extract && line !== undefined);
  const showDocument = found.isDocument ? () => setShowsBytes(false) : undefined;
  if (!extract && (showsBytes || !found.isDocument))
    return <FileView {...props} showDocument={showDocument} />;
  if (showsBytes) return <FileView {...props} request={{ path: found.path }} showDocument={showDocument} />;
  return <Extract {...props} showBytes={extract?.entry ? undefined : () => setShowsBytes(true)} />;
}
