// All of Go to file that is loaded before it is used.
import { registerCommands } from '../commands/registry';
import { dialogCode } from '../ui/dialog-code';

const code = dialogCode(() => import('./show'));

async function goToFile(): Promise<void> {
  // What a quick typist enters while the code loads is the start of the name.
  let typed = '';
  const loading = new AbortController();
  const keep = ({ key, ctrlKey, metaKey }: KeyboardEvent) => {
    if (key === 'Backspace') typed = typed.slice(0, -1);
    else if (key.length === 1 && !ctrlKey && !metaKey) typed += key;
  };
  addEventListener('keydown', keep, { capture: true, signal: loading.signal });
  const { showGoToFile } = await code.get().finally(() => loading.abort());
  await showGoToFile(typed);
}

export function registerGoToFile(): void {
  registerCommands('global', 'Go to', [
    { id: 'goto.open', title: 'Go to file…', keys: ['Ctrl+K'], run: goToFile },
  ]);
}
