import { isEditingKey, keyName } from './key-names';
import { commandsInScope, isEnabled, isRemapped, keysOf, runCommand } from './registry';

const textFields =
  'textarea, select, [contenteditable=true], input:not([type=checkbox], [type=radio], [type=range])';
const pressables = 'button, summary, input, a[href]';

/** Runs the command for a key that nothing on the page has claimed with `preventDefault`. */
export function handleKey(event: KeyboardEvent): void {
  const name = keyName(event);
  if (!name || event.defaultPrevented || event.isComposing || event.getModifierState('AltGraph')) return;
  const target = event.target instanceof Element ? event.target : document.body;
  if (target.closest('[role=menu]')) return;
  if (target.matches(textFields) && isEditingKey(name)) return;
  if (target.matches(pressables) && /^(Enter|Space|(Shift\+)?Tab)$/.test(name)) return;

  const rivals = commandsInScope().filter((rival) => keysOf(rival).includes(name) && isEnabled(rival));
  // A key that the user has chosen beats a default that a later version has brought.
  const command = rivals.find(isRemapped) ?? rivals[0];
  if (!command) return;
  // Beside the panes, a key such as Del or F8 must not reach files that the user is not looking at.
  if (target.closest('[data-keeps-keys]') && /^(File|Edit|Mark)$/.test(command.group)) return;
  event.preventDefault();
  runCommand(command.id);
}
