import './files.css';
import './pane-head.css';
import './file-list.css';
import { useEffect } from 'react';
import { printable } from '@shared/text/format';
import { setSubtitle } from '../app/navigation';
import { useStored } from '../app/stored';
import { useOutput } from '../programs/output';
import { onDemand } from '../ui/on-demand';
import { Splitter } from '../ui/Splitter';
import { DragLabel } from './dragging';
import { Pane } from './Pane';
import { filesSettings, shownTab, sidebarSettings, usePanes } from './panes';
import { titleOf } from './tab';

const Sidebar = onDemand(() => import('./sidebar/Sidebar'));
const OutputPanel = onDemand(() => import('../programs/OutputPanel'));

export function FilesView() {
  const sidebar = useStored(sidebarSettings);
  const showsOutput = useOutput((state) => state.isShown);
  const { leftShare } = useStored(filesSettings);
  const title = usePanes((panes) => titleOf(shownTab(panes.activeSide, panes)));
  useEffect(() => setSubtitle('files', printable(title)), [title]);
  return (
    <div className="files-frame">
      {sidebar.isShown && (
        <div className="sidebar-slot" style={{ width: sidebar.widthPx }}>
          <Sidebar />
        </div>
      )}
      <div className="files-work">
        <div className="files">
          <Pane side="left" share={leftShare} />
          <Splitter
            label="Pane width"
            share={leftShare}
            onChange={(share) => filesSettings.patch({ leftShare: share })}
          />
          <Pane side="right" share={1 - leftShare} />
          <DragLabel />
        </div>
        {showsOutput && <OutputPanel />}
      </div>
    </div>
  );
}
