import './size-and-date.css';
import type { Glance } from '@shared/files/glance';
import { formatBytes, formatDateTime } from '@shared/text/format';

/** Two columns at the end of a row. They keep their room while the disk is being asked. */
export function SizeAndDate({ glance = {}, isFolder }: { glance?: Glance; isFolder: boolean }) {
  const { sizeBytes, modifiedMs, isGone } = glance;
  const [date, time] = modifiedMs === undefined ? [] : formatDateTime(modifiedMs).split(' ');
  return (
    <>
      <span className="row-size muted">
        {isFolder ? 'Folder' : sizeBytes !== undefined && formatBytes(sizeBytes)}
      </span>
      <span className="row-date muted">
        {isGone ? 'Gone' : date}
        {time && <span className="row-time"> {time}</span>}
      </span>
    </>
  );
}
