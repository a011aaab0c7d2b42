import { registerArchiveCommands } from '../archives/commands';
import { receiveIntents } from '../shell/navigation';
import { registerSyncCommands } from '../sync/commands';
import { preloadDialogs } from '../transfer/operations';
import { registerFileCommands } from './file-commands';
import { followChanges } from './following';
import { followIntent } from './going';
import { registerMarkingCommands } from './marking-commands';
import { sides } from './panes';
import { restorePanes } from './saving';
import { bringUpToDate } from './tabs';
import { registerViewCommands } from './view-commands';

const preloadDelayMs = 500;

let started: Promise<void> | undefined;

async function start(): Promise<void> {
  await restorePanes();
  followChanges();
  receiveIntents('files', followIntent);
  sides.forEach(bringUpToDate);
  registerFileCommands();
  registerArchiveCommands();
  registerMarkingCommands();
  registerViewCommands();
  registerSyncCommands();
  // A name typed straight after F7 must find its dialog open.
  setTimeout(() => requestIdleCallback(() => void preloadDialogs()), preloadDelayMs);
}

/** The view may be drawn once this has settled. No disk has to answer for that. */
export function startFiles(): Promise<void> {
  return (started ??= start());
}
