// A look in Find's preview.
import '../viewer.css';
import { FileWarning } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { type Address, can } from '@shared/places/place';
import { printable } from '@shared/text/format';
import { EmptyState, Loading } from '../../ui/states';
import type { FoundHit } from '../open';
import { useBorrowed } from '../use-borrowed';
import { useInspection } from '../use-inspection';
import { Look } from './Look';
import { soughtFor } from './look';

interface LookPreviewProps {
  readonly hit: FoundHit | undefined;
  /** The file has no look after all, or the hit is not to be seen in it. Left out where the user insists. */
  readonly onMissed: (() => void) | undefined;
  readonly otherWays: ReactNode;
}

function Nothing({ why }: { why: string | undefined }) {
  if (why === undefined) return <Loading />;
  return (
    <EmptyState icon={FileWarning} title="This file cannot be shown">
      {printable(why)}
    </EmptyState>
  );
}

function RealFile({ path, hit, onMissed, otherWays }: LookPreviewProps & { path: string }) {
  const found = useInspection(path);
  const [status, setStatus] = useState<HTMLElement | null>(null);
  // A running search hands over the same hit again and again, which must not scroll back to it.
  const hitText = JSON.stringify(hit ?? null);
  const sought = useMemo(() => {
    const same = JSON.parse(hitText) as FoundHit | null;
    return same ? soughtFor(same) : undefined;
  }, [hitText]);
  const file = found?.kind === 'file' && (found.look ?? found.imageType) ? found : undefined;
  const isMissing = found !== undefined && !file;
  useEffect(() => void (isMissing && onMissed?.()), [isMissing, onMissed]);
  if (!file)
    return (
      <Nothing why={found && (found.kind === 'failure' ? found.message : 'It is not what its name says.')} />
    );
  return (
    <div className="viewer quick-view">
      <Look
        {...{ file, sought, status, otherWays }}
        user="preview"
        onFound={(note) => note ?? onMissed?.()}
      />
      <div className="viewer-status">
        <span ref={setStatus} className="viewer-position" />
      </div>
    </div>
  );
}

function BorrowedFile({ path, ...props }: LookPreviewProps & { path: string }) {
  const { copy, message } = useBorrowed(path, 'preview') ?? {};
  const { onMissed } = props;
  useEffect(() => void (message !== undefined && onMissed?.()), [message, onMissed]);
  return copy === undefined ? <Nothing why={message} /> : <RealFile {...props} path={copy} />;
}

export function LookPreview({ address: { path, place }, ...props }: LookPreviewProps & { address: Address }) {
  const File = can(place, 'address') ? RealFile : BorrowedFile;
  return <File key={path} {...props} path={path} />;
}
