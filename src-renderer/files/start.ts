import { receiveIntents } from '../app/navigation';
import { preloadRevising } from '../history/revising';
import { preloadDialogs } from '../transfer/operations';
import { registerFileCommands } from './file-commands';
import { followChanges } from './following';
import { followIntent } from './going';
import { registerMarkingCommands } from './marking-commands';
import { sides } from './panes';
import { registerProgramCommands } from './program-commands';
import { restorePanes } from './saving';
import { registerSidebarCommands } from './sidebar/commands';
import { registerTabMenuCommands } from './tab-commands';
import { bringUpToDate } from './tabs';
import { registerToolCommands } from './tool-commands';
import { registerTrashCommands } from './trash-commands';
import { registerViewCommands } from './view-commands';

const preloadDelayMs = 500;

const tools: (() => void)[] = [];

/** `register` adds the commands of a tool that works on the panes, once those exist. */
export function addPaneTool(register: () => void): void {
  tools.push(register);
}

let started: Promise<void> | undefined;

async function start(): Promise<void> {
  await restorePanes();
  followChanges();
  receiveIntents('files', followIntent);
  sides.forEach(bringUpToDate);
  registerFileCommands();
  for (const register of tools) register();
  registerToolCommands();
  registerProgramCommands();
  registerMarkingCommands();
  registerViewCommands();
  registerTabMenuCommands();
  registerSidebarCommands();
  registerTrashCommands();
  // A name typed straight after F7 must find its dialog open.
  setTimeout(
    () => requestIdleCallback(() => void Promise.all([preloadDialogs(), preloadRevising()])),
    preloadDelayMs,
  );
}

/** The view may be drawn once this has settled. No disk has to answer for that. */
export function startFiles(): Promise<void> {
  return (started ??= start());
}
