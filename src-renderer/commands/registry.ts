// The one list of commands behind keys, menus, the key bar and the palette.
import { create } from 'zustand';
import { settings } from '../app/appearance';
import { useNavigation } from '../app/navigation';
import { useStored } from '../app/stored';
import { frontDialog } from '../ui/front-dialog';
import type { CommandId } from './ids';

export interface CommandDefinition {
  readonly id: CommandId;
  readonly title: string;
  /** For the key bar, where the title is too long. */
  readonly shortTitle?: string;
  /** Default keys, written as `keyName` gives them: 'Ctrl+Shift+P', 'F5', 'Alt+ArrowLeft', 'NumpadAdd'. */
  readonly keys?: readonly string[];
  /** False leaves it to keys and the palette. */
  readonly inMenu?: boolean;
  /** It also works in front of a dialog, which shuts out other commands. */
  readonly worksInDialogs?: boolean;
  /** While this is false the command is greyed out, and its key goes to the page. */
  readonly isEnabled?: () => boolean;
  readonly isChecked?: () => boolean;
  readonly run: () => unknown;
}

export interface Command extends CommandDefinition {
  /** 'global', a view's id, or the `data-scope` of a dialog such as the viewer. */
  readonly scope: string;
  /** Its submenu, and its heading in lists. */
  readonly group: string;
}

const useRegistry = create<ReadonlyMap<string, Command>>(() => new Map());

export function registerCommands(
  scope: string,
  group: string,
  definitions: readonly CommandDefinition[],
): void {
  const added = definitions.map((definition) => [definition.id, { ...definition, scope, group }] as const);
  useRegistry.setState((commands) => new Map([...commands, ...added]), true);
}

export function unregisterCommands(isGone: (id: string) => boolean): void {
  useRegistry.setState((commands) => new Map([...commands].filter(([id]) => !isGone(id))), true);
}

/** All commands; the component is drawn again when they or their keys change. */
export function useCommands(): Command[] {
  useStored(settings);
  return [...useRegistry().values()];
}

export const allCommands = (): Command[] => [...useRegistry.getState().values()];

export function findCommand(id: CommandId): Command | undefined {
  return useRegistry.getState().get(id);
}

export function keysOf(command: Command): readonly string[] {
  return settings.get().keys[command.id] ?? command.keys ?? [];
}

export function isRemapped(command: Command): boolean {
  return command.id in settings.get().keys;
}

export function isEnabled(command: Command): boolean {
  return command.isEnabled?.() ?? true;
}

/** The commands that apply now: those of the dialog in front, or else the active view's and the global ones. */
export function commandsInScope(): Command[] {
  const dialog = document.activeElement?.closest('dialog') ?? frontDialog();
  const scope = dialog ? dialog.dataset.scope : useNavigation.getState().active;
  const commands = allCommands();
  return [
    ...commands.filter((command) => command.scope === scope),
    ...commands.filter((command) => (dialog ? command.worksInDialogs : command.scope === 'global')),
  ];
}

/** A failure surfaces as an unhandled rejection, which the shell shows. */
export function runCommand(id: CommandId): void {
  const command = findCommand(id);
  if (command && isEnabled(command)) void command.run();
}
