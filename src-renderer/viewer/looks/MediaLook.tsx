import { Music } from 'lucide-react';
import { type KeyboardEvent, useEffect, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { couldNot } from '@shared/failure';
import { type Tags, tagText } from '@shared/looks/tags';
import { printable } from '@shared/text/format';
import { request } from '../../app/ipc';
import { keyName } from '../../commands/key-names';
import { Loading } from '../../ui/states';
import { type LookProps, useLoaded } from './look';
import { Notice, Scroller } from './Scroller';

const seekSeconds = 5;

const keys: Partial<Record<string, (player: HTMLMediaElement) => unknown>> = {
  Space: (player) => (player.paused ? player.play() : player.pause()),
  ArrowLeft: (player) => (player.currentTime -= seekSeconds),
  ArrowRight: (player) => (player.currentTime += seekSeconds),
  ArrowUp: (player) => (player.volume = Math.min(1, player.volume + 0.1)),
  ArrowDown: (player) => (player.volume = Math.max(0, player.volume - 0.1)),
  Home: (player) => (player.currentTime = 0),
  M: (player) => (player.muted = !player.muted),
};

export function MediaLook(props: LookProps) {
  const { file, user, status, onError } = props;
  const url = useLoaded(props, (asked) => request('looks:media', asked));
  const [tags = {}] = useLoaded(props, ({ path }) => request('looks:tags', [path])) ?? [];
  const area = useRef<HTMLDivElement>(null);
  const player = useRef<HTMLVideoElement>(null);
  const [measured, setMeasured] = useState<Tags>();
  const isVideo = file.look === 'video' && measured?.width !== 0;

  // A player that is only taken off the page goes on reading its file.
  useEffect(() => {
    const element = player.current;
    return () => {
      if (element?.isConnected) return;
      element?.removeAttribute('src');
      element?.load();
    };
  }, [url]);

  function onKeyDown(event: KeyboardEvent): void {
    const act = event.target === event.currentTarget && keys[keyName(event) ?? ''];
    if (!act || !player.current) return;
    event.preventDefault();
    void act(player.current);
  }

  function fail(): void {
    const isUnread = player.current?.error?.code === MediaError.MEDIA_ERR_NETWORK;
    const reason = isUnread ? 'it could not be read' : 'it is damaged, or in a format that this player lacks';
    onError(couldNot('bad-input', 'play', file.path, reason));
  }

  const facts = measured && [tagText(measured, 'dimensions'), tagText(measured, 'length')].filter(Boolean);
  const lacksPicture = file.look === 'video' && !isVideo;
  return (
    <>
      <Notice>
        {lacksPicture
          ? 'Only the sound plays: there is no picture in a format that this player knows.'
          : undefined}
      </Notice>
      <Scroller ref={area} user={user} className="look-media" aria-label="Player" onKeyDown={onKeyDown}>
        {!isVideo && (
          <div className="look-song">
            <Music size={48} strokeWidth={1.25} aria-hidden />
            {tags.title && <strong>{printable(tags.title)}</strong>}
            <span>{printable([tags.artist, tags.album, tags.year].filter(Boolean).join(' · '))}</span>
          </div>
        )}
        {url ? (
          // oxlint-disable-next-line jsx-a11y/media-has-caption -- it is the user's own file
          <video
            ref={player}
            src={url}
            controls
            controlsList="nodownload noremoteplayback"
            disablePictureInPicture
            autoPlay={user === 'viewer'}
            preload="metadata"
            data-sound={!isVideo || undefined}
            onLoadedMetadata={({ currentTarget: { videoWidth: width, videoHeight: height, duration } }) =>
              setMeasured({ width, height, seconds: Number.isFinite(duration) ? duration : undefined })
            }
            onError={fail}
          />
        ) : (
          <Loading />
        )}
        {status && createPortal(facts?.join(' · '), status)}
      </Scroller>
    </>
  );
}
