import { type MenuItem, showMenu } from '../ui/menu';
import type { CommandId } from './ids';
import { keyLabel } from './key-names';
import { type Command, commandsInScope, findCommand, isEnabled, keysOf, runCommand } from './registry';

export function firstKeyLabel(command: Command): string | undefined {
  const [key] = keysOf(command);
  return key && keyLabel(key);
}

export function keyLabelOf(id: CommandId): string | undefined {
  const command = findCommand(id);
  return command && firstKeyLabel(command);
}

/** A tooltip: "Copy (F5)". */
export function hintFor(id: CommandId, words = findCommand(id)?.title): string | undefined {
  const key = keyLabelOf(id);
  return key ? `${words} (${key})` : words;
}

/** '-' is a separator. */
export type MenuEntry = CommandId | '-';

export function commandItems(ids: readonly MenuEntry[]): MenuItem[] {
  return ids.flatMap((id): MenuItem[] => {
    if (id === '-') return ['-'];
    const command = findCommand(id);
    if (!command) return [];
    return [
      {
        label: command.title,
        hint: firstKeyLabel(command),
        isDisabled: !isEnabled(command),
        isChecked: command.isChecked?.(),
        run: () => runCommand(id),
      },
    ];
  });
}

/** The main menu: a submenu for each group of the commands that apply now. */
export function showCommandMenu(): Promise<void> {
  const groups = Map.groupBy(
    commandsInScope().filter((command) => command.inMenu !== false),
    (command) => command.group,
  );
  const items = [...groups].map(([label, commands]) => ({
    label,
    items: commandItems(commands.map(({ id }) => id)),
  }));
  return showMenu('Menu', items, document.querySelector('.rail-menu') ?? { x: 0, y: 0 });
}
