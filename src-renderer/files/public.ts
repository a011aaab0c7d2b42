// All that other tools may use of the panes.
export { markRows } from './cursor';
export { goTo, openCursorItem } from './going';
export { openAsFolder, showAsDisconnected } from './loading';
export { anchorAt } from './menus';
export { openFile } from './opening';
export { registerPaneCommands } from './pane-commands';
export { activeSide, activeTab, opposite, otherTab, shownTab, shownTabs, sides, usePanes } from './panes';
export { addPaneTool } from './start';
export {
  type Tab,
  addressIn,
  chosenPaths,
  cursorPath,
  folderOnDisk,
  hasChosen,
  isCursorOnFolder,
  isOneFolder,
  markedPaths,
} from './tab';
