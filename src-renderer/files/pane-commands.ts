import { type CommandDefinition, registerCommands } from '../commands/registry';
import { endTyping } from './cursor';
import { activeTab } from './panes';
import type { Tab } from './tab';
import { afterOpening } from './type-ahead';

export interface PaneCommand extends Omit<CommandDefinition, 'run' | 'isEnabled'> {
  readonly applies?: (tab: Tab) => boolean;
  /** Runs even while a folder is opening, as it must if it is to get the user away from one that hangs. */
  readonly isUrgent?: boolean;
  /** Waits for a folder that is opening, but only briefly. */
  readonly leavesTab?: boolean;
  readonly run: (tab: Tab) => unknown;
}

/** Registers commands on the active tab, each under `files.` + its id. */
export function registerPaneCommands(group: string, commands: readonly PaneCommand[]): void {
  const definitions = commands.map(({ id, applies = () => true, isUrgent, leavesTab, run, ...rest }) => {
    const act = () => {
      endTyping();
      return applies(activeTab()) && run(activeTab());
    };
    return {
      ...rest,
      id: `files.${id}`,
      isEnabled: () => (!isUrgent && activeTab().opening !== undefined) || applies(activeTab()),
      run: isUrgent ? act : () => afterOpening(act, leavesTab),
    };
  });
  registerCommands('files', group, definitions);
}
