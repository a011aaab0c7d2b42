import { refusalInArchive } from '@shared/archives/refusal';
import { type CommandDefinition, registerCommands } from '../commands/registry';
import { showToast } from '../ui/toasts';
import { endTyping } from './cursor';
import { activeTab } from './panes';
import { type Tab, archiveOf } from './tab';
import { afterOpening } from './type-ahead';

export interface PaneCommand extends Omit<CommandDefinition, 'run' | 'isEnabled'> {
  readonly applies?: (tab: Tab) => boolean;
  /** Runs even while a folder is opening, as it must if it is to get the user away from one that hangs. */
  readonly isUrgent?: boolean;
  /** Waits for a folder that is opening, but only briefly. */
  readonly leavesTab?: boolean;
  /** Refuses inside an archive, with words that complete "Twindeck cannot … inside an archive". */
  readonly cannotInArchive?: string;
  readonly run: (tab: Tab) => unknown;
}

/** Registers commands on the active tab, each under `files.` + its id. */
export function registerPaneCommands(group: string, commands: readonly PaneCommand[]): void {
  const definitions = commands.map(
    ({ id, applies = () => true, isUrgent, leavesTab, cannotInArchive, run, ...rest }) => {
      const act = () => {
        endTyping();
        const tab = activeTab();
        if (!applies(tab)) return false;
        return cannotInArchive && archiveOf(tab)
          ? showToast(refusalInArchive(cannotInArchive).message, { tone: 'warning' })
          : run(tab);
      };
      return {
        ...rest,
        id: `files.${id}`,
        isEnabled: () => (!isUrgent && activeTab().opening !== undefined) || applies(activeTab()),
        run: isUrgent ? act : () => afterOpening(act, leavesTab),
      };
    },
  );
  registerCommands('files', group, definitions);
}
