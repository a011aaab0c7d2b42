import type { LucideIcon } from 'lucide-react';
import type { CommandId } from '../commands/ids';
import { hintFor } from '../commands/menus';
import { findCommand, runCommand } from '../commands/registry';
import { IconButton } from '../ui/Button';

interface Props {
  readonly command: CommandId;
  readonly icon: LucideIcon;
  readonly id?: string;
  readonly disabled?: boolean;
  readonly 'aria-pressed'?: boolean;
}

export function CommandButton({ command, ...rest }: Props) {
  return (
    <IconButton
      label={findCommand(command)?.title ?? ''}
      title={hintFor(command)}
      onClick={() => runCommand(command)}
      {...rest}
    />
  );
}
