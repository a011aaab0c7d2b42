import './sidebar.css';
import { useEffect, useMemo, useState } from 'react';
import { useStored } from '../../app/stored';
import { externalDropHandlers } from '../dragging';
import { filesSettings, shownTab, sidebarSettings, usePanes } from '../panes';
import { folderOnDisk, tabCan } from '../tab';
import { useFocusWish } from './commands';
import { type SidebarRow, sidebarRows, treeSection } from './rows';
import { SidebarTree, treeId } from './SidebarTree';
import { keepUpToDate, openTowards, useSidebar } from './state';
import { WidthHandle } from './WidthHandle';

const placesLabel = 'Places';

const focusTree = (label: string) => document.getElementById(treeId(label))?.focus();

/** The folder tree scrolls by itself as it follows the pane, so that the places above it stay in sight. */
export default function Sidebar() {
  const state = useSidebar();
  const { bookmarks, showsHidden } = useStored(filesSettings);
  const { folded, widthPx } = useStored(sidebarSettings);
  const current = usePanes((panes) => shownTab(panes.activeSide, panes).path);
  const inTree = usePanes((panes) => {
    const tab = shownTab(panes.activeSide, panes);
    return tab.entries && !tabCan(tab, 'restore') ? folderOnDisk(tab) : undefined;
  });
  const rows = useMemo(
    () => sidebarRows(state, { bookmarks, folded, showsHidden, current }),
    [state, bookmarks, folded, showsHidden, current],
  );
  const places = rows.filter(({ section }) => section !== treeSection);
  const folders = rows.slice(places.length);
  // Once the pane moves on, the cursor goes to its folder again.
  const [chosen, setChosen] = useState<{ key: string; current: string }>();
  const chosenKey = chosen?.current === current ? chosen.key : undefined;
  const onChoose = ({ key }: SidebarRow) => setChosen({ key, current });
  function cross(label: string, row: SidebarRow | undefined) {
    if (row) onChoose(row);
    focusTree(label);
  }

  useEffect(keepUpToDate, []);
  const showsTree = !folded.includes(treeSection);
  useEffect(() => void (showsTree && inTree !== undefined && openTowards(inTree)), [inTree, showsTree]);
  const isWanted = useFocusWish();
  const startsInTree = showsTree && !places.some(({ path }) => path === current);
  useEffect(() => {
    if (isWanted) focusTree(startsInTree ? treeSection : placesLabel);
    useFocusWish.setState(false, true);
  }, [isWanted, startsInTree]);

  return (
    <nav className="sidebar" aria-label="Sidebar" data-keeps-keys {...externalDropHandlers}>
      <div className="sidebar-trees" data-shows-tree={showsTree || undefined}>
        <SidebarTree
          label={placesLabel}
          rows={places}
          {...{ current, chosenKey, onChoose }}
          onLeave={(way) => way === 'down' && cross(treeSection, folders[0])}
        />
        <SidebarTree
          label={treeSection}
          rows={folders}
          {...{ current, chosenKey, onChoose }}
          onLeave={(way) => way === 'up' && cross(placesLabel, places.at(-1))}
        />
      </div>
      <WidthHandle widthPx={widthPx} />
    </nav>
  );
}
