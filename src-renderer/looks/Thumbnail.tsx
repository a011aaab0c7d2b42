import { ImageOff } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { printable } from '@shared/text/format';

interface Shown {
  readonly path?: string;
  readonly url?: string;
  readonly problem?: string;
}

/** `children` stand in until it has been made. After a change of `version`, the old picture does. */
export function Thumbnail({
  path,
  version,
  children,
}: {
  path: string;
  version: string;
  children: ReactNode;
}) {
  const [shown, setShown] = useState<Shown>({});
  useEffect(() => {
    const wanted = new AbortController();
    void import('./thumbnails').then(({ wantThumbnail }) =>
      wantThumbnail(path, version, wanted.signal, ({ picture, problem }) =>
        setShown({ path, problem, url: picture && URL.createObjectURL(picture) }),
      ),
    );
    return () => wanted.abort();
  }, [path, version]);
  useEffect(() => () => void (shown.url && URL.revokeObjectURL(shown.url)), [shown.url]);

  if (shown.path !== path) return children;
  if (shown.url) {
    const fail = () => setShown({ path, problem: 'The picture is damaged.' });
    return <img src={shown.url} alt="" draggable={false} onError={fail} />;
  }
  return (
    <span role="img" title={printable(shown.problem ?? '')}>
      <ImageOff size={40} strokeWidth={1} aria-hidden />
    </span>
  );
}
