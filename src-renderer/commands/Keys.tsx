import { keyLabel } from './key-names';
import { type Command, keysOf } from './registry';

export function Keys({ command }: { command: Command }) {
  return (
    <span className="keys">
      {keysOf(command).map((key) => (
        <kbd key={key}>{keyLabel(key)}</kbd>
      ))}
    </span>
  );
}
