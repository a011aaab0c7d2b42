import './looks.css';
import { FileWarning } from 'lucide-react';
import { type ReactNode, useCallback, useState } from 'react';
import { failureOf } from '@shared/failure';
import { printable } from '@shared/text/format';
import { originOf } from '../../places/copies';
import { EmptyState } from '../../ui/states';
import { ImageView } from '../ImageView';
import { ArticleLook } from './ArticleLook';
import type { LookProps } from './look';
import { MediaLook } from './MediaLook';
import { PagesLook } from './PagesLook';
import { TableLook } from './TableLook';

const components = {
  pages: PagesLook,
  table: TableLook,
  markdown: ArticleLook,
  mail: ArticleLook,
  audio: MediaLook,
  video: MediaLook,
};

/** The file as it looks, or why it cannot be shown so, with `otherWays` to see it. */
export function Look({ otherWays, ...props }: Omit<LookProps, 'onError'> & { otherWays?: ReactNode }) {
  const { path, stamp, look } = props.file;
  const [failure, setFailure] = useState<{ stamp: string; message: string }>();
  const onError = useCallback(
    (error: unknown) => setFailure({ stamp, message: failureOf(error).message }),
    [stamp],
  );
  if (failure?.stamp === stamp)
    return (
      <EmptyState icon={FileWarning} title="This file cannot be shown" actions={otherWays}>
        <p role="alert">{printable(failure.message.replace(path, () => originOf(path)?.path ?? path))}</p>
      </EmptyState>
    );
  const Component = look ? components[look] : ImageView;
  return <Component {...props} onError={onError} />;
}
