import { type Ability, refusalIn } from '@shared/places/place';
import type { PaneCommandName } from '../commands/ids';
import { type CommandDefinition, registerCommands } from '../commands/registry';
import { showToast } from '../ui/toasts';
import { endTyping } from './cursor';
import { activeTab } from './panes';
import { type Tab, placeKindOf, tabCan } from './tab';
import { afterOpening } from './type-ahead';

export interface PaneCommand extends Omit<CommandDefinition, 'id' | 'run' | 'isEnabled'> {
  readonly id: PaneCommandName;
  readonly applies?: (tab: Tab) => boolean;
  /** Runs even while a folder is opening, as it must if it is to get the user away from one that hangs. */
  readonly isUrgent?: boolean;
  /** Waits for a folder that is opening, but only briefly. */
  readonly leavesTab?: boolean;
  /** In a place without the ability it refuses, with words that complete "Twindeck cannot …". */
  readonly needs?: readonly [Ability, what: string];
  readonly run: (tab: Tab) => unknown;
}

/** Registers commands on the active tab, each under `files.` + its id. */
export function registerPaneCommands(group: string, commands: readonly PaneCommand[]): void {
  const definitions = commands.map(
    ({ id, applies = () => true, isUrgent, leavesTab, needs, run, ...rest }) => {
      const act = () => {
        endTyping();
        const tab = activeTab();
        if (!applies(tab)) return false;
        return needs && !tabCan(tab, needs[0])
          ? showToast(refusalIn(placeKindOf(tab), needs[1]).message, { tone: 'warning' })
          : run(tab);
      };
      return {
        ...rest,
        id: `files.${id}` as const,
        isEnabled: () => (!isUrgent && activeTab().opening !== undefined) || applies(activeTab()),
        run: isUrgent ? act : () => afterOpening(act, leavesTab),
      };
    },
  );
  registerCommands('files', group, definitions);
}
