import './files.css';
import './pane-head.css';
import './file-list.css';
import { useEffect } from 'react';
import { printable } from '@shared/text/format';
import { setSubtitle } from '../app/navigation';
import { useStored } from '../app/stored';
import { Splitter } from '../ui/Splitter';
import { DragLabel } from './dragging';
import { Pane } from './Pane';
import { filesSettings, shownTab, usePanes } from './panes';
import { titleOf } from './tab';

export function FilesView() {
  const { leftShare } = useStored(filesSettings);
  const title = usePanes((panes) => titleOf(shownTab(panes.activeSide, panes)));
  useEffect(() => setSubtitle('files', printable(title)), [title]);
  return (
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
  );
}
