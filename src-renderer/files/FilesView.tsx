import './files.css';
import { useEffect } from 'react';
import { printable } from '@shared/text/format';
import { receiveIntents, setSubtitle } from '../shell/navigation';
import { useStored } from '../shell/stored';
import { Splitter } from '../ui/Splitter';
import { DragLabel } from './dragging';
import { registerFileCommands } from './file-commands';
import { followChanges } from './following';
import { followIntent } from './going';
import { registerMarkingCommands } from './marking-commands';
import { Pane } from './Pane';
import { filesSettings, shownTab, sides, usePanes } from './panes';
import { restorePanes } from './saving';
import { titleOf } from './tab';
import { bringUpToDate } from './tabs';
import { registerViewCommands } from './view-commands';

const preloadDelayMs = 500;

/** The view may be drawn once this has settled. No disk has to answer for that. */
export const ready = restorePanes().then(() => {
  registerFileCommands();
  registerMarkingCommands();
  registerViewCommands();
  followChanges();
  receiveIntents('files', followIntent);
  sides.forEach(bringUpToDate);
  // A name typed straight after F7 must find its dialog open.
  setTimeout(() => requestIdleCallback(() => void import('../transfer/dialogs')), preloadDelayMs);
});

export default function FilesView() {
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
