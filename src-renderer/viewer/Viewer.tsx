import { Eye, FileQuestionMark, Folder } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { type Address, can } from '@shared/places/place';
import { plural, printable } from '@shared/text/format';
import { Dialog } from '../ui/Dialog';
import { paths } from '../ui/paths';
import { EmptyState, Loading } from '../ui/states';
import { AnyFile } from './AnyFile';
import { useActions } from '../commands/actions';
import { CanStep, Header, ViewerButtons } from './Header';
import type { ViewRequest } from './open';
import { useBorrowed } from './use-borrowed';
import { type Inspection, useInspection } from './use-inspection';

/** Everything but a readable file. */
function NoFile(props: {
  path: string;
  found: Exclude<Inspection, { kind: 'file' }> | undefined;
  children?: ReactNode;
}) {
  const { path, found, children } = props;
  return (
    <>
      <Header path={path} isFolder={found?.kind === 'folder'}>
        {children}
      </Header>
      {!found && <Loading />}
      {found?.kind === 'failure' && (
        <EmptyState icon={FileQuestionMark} title="Nothing to show">
          <p role="alert">{printable(found.message)}</p>
        </EmptyState>
      )}
      {found?.kind === 'folder' && (
        <EmptyState icon={Folder} title="Folder">
          {found.hasMore && 'More than '}
          {plural(found.fileCount, 'file')} and {plural(found.folderCount, 'folder')}
        </EmptyState>
      )}
    </>
  );
}

/** `close` is given a request to hand the file over to the editor. */
export function Viewer({
  request: first,
  close,
}: {
  request: ViewRequest;
  close: (edit?: ViewRequest) => void;
}) {
  const { step } = first;
  const [request, setRequest] = useState(first);
  const found = useInspection(request.path);
  const escapeRef = useRef<() => boolean>(null);
  async function stepBy(count: 1 | -1): Promise<void> {
    const path = await step?.(count);
    if (path !== undefined) setRequest({ path });
  }
  useActions({
    'viewer.close': () => close(),
    'viewer.next-file': step && (() => stepBy(1)),
    'viewer.previous-file': step && (() => stepBy(-1)),
  });
  return (
    <Dialog
      title={`View ${printable(paths.name(request.path))}`}
      className="viewer viewer-dialog"
      scope="viewer"
      isBare
      onClose={() => escapeRef.current?.() || close()}
    >
      <CanStep value={step !== undefined}>
        {found?.kind === 'file' ? (
          <AnyFile key={found.path} found={found} request={request} dialog={{ escapeRef, edit: close }} />
        ) : (
          <NoFile path={request.path} found={found}>
            <ViewerButtons />
          </NoFile>
        )}
      </CanStep>
    </Dialog>
  );
}

function QuickContent({ path }: { path: string }) {
  const found = useInspection(path);
  if (found?.kind === 'file')
    return <AnyFile key={found.path} found={found} request={{ path: found.path }} />;
  return <NoFile path={found?.path ?? path} found={found} />;
}

function BorrowedContent({ path }: { path: string }) {
  const found = useBorrowed(path, 'quick-view');
  if (!found) return <Loading />;
  if (found.copy !== undefined) return <QuickContent path={found.copy} />;
  return (
    <EmptyState icon={FileQuestionMark} title="Nothing to show">
      {printable(found.message ?? '')}
    </EmptyState>
  );
}

export function QuickPane({ address }: { address: Address | undefined }) {
  const Content = can(address?.place, 'address') ? QuickContent : BorrowedContent;
  return (
    <section className="viewer quick-view" aria-label="Quick view">
      {address === undefined ? (
        <EmptyState icon={Eye} title="Quick view">
          The file under the cursor is shown here.
        </EmptyState>
      ) : (
        <Content path={address.path} />
      )}
    </section>
  );
}
