import { FileWarning, X } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { type Failure, failureOf } from '@shared/failure';
import { printable } from '@shared/text/format';
import { paths } from '../ui/paths';
import { request as ask } from '../app/ipc';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { EmptyState, Loading } from '../ui/states';
import { useActions } from '../commands/actions';
import { EditSession } from './edit-session';
import { EditorBody } from './EditorBody';
import { CommandButton, Header } from './Header';
import type { ViewRequest } from './open';

/** `close` is given a request to hand the file over to the viewer. */
export function Editor({ request, close }: { request: ViewRequest; close: (view?: ViewRequest) => void }) {
  const { path, encoding, line, hit } = request;
  const [session, setSession] = useState<EditSession>();
  const [failure, setFailure] = useState<Failure>();
  const [isBinary, setBinary] = useState(false);
  const escapeRef = useRef<() => boolean>(null);
  const isClosing = useRef(false);

  useEffect(() => {
    const loading = ask('viewer:load', { path, encoding }).then(
      (file) => {
        const opened = new EditSession(path, file, encoding);
        setBinary(file.isBinary);
        setSession(opened);
        return opened;
      },
      (error: unknown) => setFailure(failureOf(error)),
    );
    return () => void loading.then((opened) => opened?.view.destroy());
  }, [path, encoding]);

  async function closeOnceSettled() {
    if (isClosing.current) return;
    isClosing.current = true;
    if (!session || (await session.settle())) close();
    isClosing.current = false;
  }
  useActions({ 'editor.close': closeOnceSettled });

  const viewInstead = (
    <Button variant="primary" autoFocus onClick={() => close(request)}>
      View it
    </Button>
  );

  return (
    <Dialog
      title={`Edit ${printable(paths.name(path))}`}
      className="viewer viewer-dialog"
      scope="editor"
      isBare
      onClose={() => escapeRef.current?.() || void closeOnceSettled()}
    >
      {session && !isBinary ? (
        <EditorBody session={session} firstLine={line} hit={hit} escapeRef={escapeRef} />
      ) : (
        <>
          <Header path={path}>
            <CommandButton id="editor.close" icon={X} />
          </Header>
          {failure ? (
            <EmptyState
              icon={FileWarning}
              title="Cannot edit this"
              actions={failure.code === 'too-large' && viewInstead}
            >
              <p role="alert">{printable(failure.message)}</p>
            </EmptyState>
          ) : isBinary ? (
            <EmptyState
              icon={FileWarning}
              title="This is not a text file"
              actions={
                <>
                  <Button onClick={() => setBinary(false)}>Edit anyway</Button>
                  {viewInstead}
                </>
              }
            >
              Bytes that you leave alone are saved unchanged, but an edit may make the file unusable.
            </EmptyState>
          ) : (
            <Loading />
          )}
        </>
      )}
    </Dialog>
  );
}
