import { FolderX, Hourglass, Unplug } from 'lucide-react';
import { useLayoutEffect } from 'react';
import { traitsOf } from '@shared/places/place';
import { printable } from '@shared/text/format';
import { appInfo } from '../app/app-info';
import { useIsActiveView } from '../app/navigation';
import { Button } from '../ui/Button';
import { EmptyState } from '../ui/states';
import { QuickView } from '../viewer/open';
import { externalDropHandlers } from './dragging';
import { FileList } from './FileList';
import { FilterBar } from './FilterBar';
import { goThroughHistory, goTo, goUp } from './going';
import { giveUp, reopen } from './loading';
import { type Side, focusList, opposite, shownTab, usePanes } from './panes';
import { PathBar } from './PathBar';
import { StatusLine } from './StatusLine';
import { type Tab, addressIn, cursorPath, isCursorOnFolder, placeKindOf, tabCan } from './tab';
import { TabBar } from './TabBar';
import { TrashBar } from './TrashBar';

const historyStepOfButton: Readonly<Record<number, number>> = { 3: -1, 4: 1 };

function Notice({ tab }: { tab: Tab }) {
  if (tab.opening !== undefined) {
    return (
      <div className="pane-notice state-loading" role="status">
        <EmptyState
          icon={Hourglass}
          title="Waiting for the folder"
          actions={<Button onClick={() => giveUp(tab.id)}>Give up (Esc)</Button>}
        >
          {printable(tab.opening)}
        </EmptyState>
      </div>
    );
  }
  if (!tab.failure) return null;
  const home = <Button onClick={() => void goTo(tab, appInfo().homeFolder)}>Home</Button>;
  if (tab.failure.code === 'not-connected')
    return (
      <div className="pane-notice" role="status">
        <EmptyState
          icon={Unplug}
          title="Not connected"
          actions={
            <>
              <Button onClick={() => void reopen(tab.id)}>Connect (Enter)</Button>
              {home}
            </>
          }
        >
          {printable(tab.failure.message)} It connects only when you ask.
        </EmptyState>
      </div>
    );
  return (
    <div className="pane-notice" role="alert">
      <EmptyState
        icon={FolderX}
        title="This folder cannot be shown"
        actions={
          <>
            <Button onClick={() => void reopen(tab.id)}>Try again (Enter)</Button>
            <Button onClick={() => void goUp(tab)}>Go up (Backspace)</Button>
            {home}
          </>
        }
      >
        {printable(tab.failure.message)}
      </EmptyState>
    </div>
  );
}

function QuickViewOf({ side }: { side: Side }) {
  const tab = usePanes((panes) => shownTab(side, panes));
  const path = cursorPath(tab);
  const isShown = path !== undefined && (tabCan(tab, 'address') || !isCursorOnFolder(tab));
  return (
    <div className="pane-quick-view">
      <QuickView address={isShown ? addressIn(tab, path) : undefined} />
    </div>
  );
}

export function Pane({ side, share }: { side: Side; share: number }) {
  const tab = usePanes((panes) => shownTab(side, panes));
  const isActive = usePanes((panes) => panes.activeSide === side);
  const isEditingPath = usePanes((panes) => panes.editingPathSide === side);
  const isCovered = usePanes((panes) => panes.isQuickView) && !isActive;
  const isViewActive = useIsActiveView('files');

  // A field or button that goes away, or is covered, must not take the keyboard with it.
  useLayoutEffect(() => {
    const focused = document.activeElement;
    const isLost =
      focused === document.body || focused?.closest('.pane[inert], .pane:not([data-active]) .file-list');
    if (isActive && isViewActive && isLost) focusList(side);
  });

  const activate = () => !isActive && usePanes.setState({ activeSide: side });
  return (
    <div className="pane-slot" style={{ flexGrow: share }}>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- the mouse's back and forward buttons */}
      <section
        className="pane"
        aria-label={side === 'left' ? 'Left pane' : 'Right pane'}
        data-side={side}
        data-active={isActive || undefined}
        inert={isCovered}
        onFocusCapture={activate}
        onMouseDown={(event) => {
          if (event.target instanceof HTMLInputElement) return;
          // A prevented press cannot start the drag of a column.
          if (!(event.target as Element).closest('[draggable]')) event.preventDefault();
          focusList(side);
          const step = historyStepOfButton[event.button];
          if (step) void goThroughHistory(tab, step);
        }}
        {...externalDropHandlers}
      >
        <TabBar side={side} />
        <PathBar
          side={side}
          path={tab.path}
          note={tab.results ? 'Results' : tab.isFlat ? 'Flat view' : traitsOf[placeKindOf(tab)].label}
          space={tab.entries?.listing.space}
          isEditing={isEditingPath}
        />
        {tabCan(tab, 'restore') && <TrashBar tab={tab} />}
        <div className="pane-body">
          <FileList side={side} tab={tab} isActive={isActive} />
          <Notice tab={tab} />
        </div>
        {tab.filter !== undefined && <FilterBar side={side} filter={tab.filter} />}
        <StatusLine tab={tab} isActive={isActive} />
      </section>
      {isCovered && <QuickViewOf side={opposite(side)} />}
    </div>
  );
}
