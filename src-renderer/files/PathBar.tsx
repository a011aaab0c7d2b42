import { ArrowLeft, ArrowRight, ChevronRight, HardDrive, History, Star } from 'lucide-react';
import { memo } from 'react';
import type { DiskSpace } from '@shared/files/listing';
import { trashPath } from '@shared/places/place';
import { formatBytes, printable } from '@shared/text/format';
import { useStored } from '../app/stored';
import type { CommandId } from '../commands/ids';
import { hintFor } from '../commands/menus';
import { runCommand } from '../commands/registry';
import { IconButton } from '../ui/Button';
import { paths } from '../ui/paths';
import { goTo } from './going';
import { type Side, filesSettings, partId, shownTab, usePanes } from './panes';
import { PathEditor } from './PathEditor';
import { nameOfFolder } from './tab';

interface PathBarProps {
  side: Side;
  path: string;
  /** Says that the list is not simply this folder's. */
  note?: string;
  space?: DiskSpace;
  isEditing: boolean;
}

function Breadcrumb({ side, path }: Pick<PathBarProps, 'side' | 'path'>) {
  return (
    <div className="breadcrumb" role="group" aria-label="Path" title={printable(path)}>
      <div className="breadcrumb-parts">
        {paths.parts(path).map((part, index) => (
          <span key={part.path} style={{ order: -index }}>
            {index > 0 && <ChevronRight size={12} aria-hidden />}
            <button
              type="button"
              tabIndex={-1}
              data-drop-folder={index}
              aria-current={part.path === path ? 'location' : undefined}
              onClick={() => void goTo(shownTab(side), part.path)}
            >
              {printable(part.path === trashPath ? nameOfFolder(part.path) : part.name)}
            </button>
          </span>
        ))}
      </div>
      <button
        type="button"
        className="breadcrumb-edit"
        aria-label="Type a path"
        title={hintFor('files.edit-path')}
        onClick={() => runCommand('files.edit-path')}
      />
    </div>
  );
}

function HistoryButton({ side, way }: { side: Side; way: 'back' | 'forward' }) {
  const next = usePanes((panes) => shownTab(side, panes).history[way].at(way === 'back' ? -1 : 0));
  return (
    <IconButton
      label={way === 'back' ? 'Back' : 'Forward'}
      icon={way === 'back' ? ArrowLeft : ArrowRight}
      title={[hintFor(`files.${way}`), next && printable(next)].filter(Boolean).join('\n')}
      disabled={next === undefined}
      onClick={() => runCommand(`files.${way}`)}
    />
  );
}

export const PathBar = memo(function PathBar({ side, path, note, space, isEditing }: PathBarProps) {
  const isBookmarked = useStored(filesSettings).bookmarks.includes(path);
  const menuButton = (part: 'drives' | 'history' | 'bookmarks', command: CommandId) => ({
    id: partId(side, part),
    title: hintFor(command),
    'aria-haspopup': 'menu' as const,
    onClick: () => runCommand(command),
  });
  const drives = menuButton('drives', `files.${side}-drives`);
  const room = space ? `\n${formatBytes(space.freeBytes)} free of ${formatBytes(space.totalBytes)}` : '';
  return (
    <div className="path-bar">
      <HistoryButton side={side} way="back" />
      <HistoryButton side={side} way="forward" />
      <IconButton label="Drives" icon={HardDrive} {...drives} title={`${drives.title}${room}`} />
      {isEditing ? <PathEditor side={side} path={path} /> : <Breadcrumb side={side} path={path} />}
      {note && !isEditing && <span className="path-note">{note}</span>}
      <IconButton label="History" icon={History} {...menuButton('history', 'files.history')} />
      <IconButton
        label="Bookmarks"
        icon={Star}
        className={isBookmarked ? 'is-bookmarked' : ''}
        {...menuButton('bookmarks', 'files.bookmarks')}
      />
    </div>
  );
});
