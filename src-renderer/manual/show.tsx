// Opens the manual over whatever is in sight.
import { commandsInScope, registerCommands, runCommand } from '../commands/registry';
import { showOverlay } from '../ui/overlays';
import { Manual } from './Manual';
import { pageInSight } from './page-in-sight';
import { begin, goBack, goForward, turnPage, useReading } from './state';

let shown: { readonly close: (wantsKeys: boolean) => void; readonly hasKeysBehind: boolean } | undefined;

registerCommands('manual', 'Manual', [
  {
    id: 'manual.search',
    title: 'Search the manual',
    keys: ['Ctrl+F', '/'],
    run: () => document.querySelector<HTMLInputElement>('.manual input')?.select(),
  },
  {
    id: 'manual.back',
    title: 'Back',
    keys: ['Alt+ArrowLeft', 'Backspace'],
    isEnabled: () => useReading.getState().earlier.length > 0,
    run: goBack,
  },
  {
    id: 'manual.forward',
    title: 'Forward',
    keys: ['Alt+ArrowRight'],
    isEnabled: () => useReading.getState().later.length > 0,
    run: goForward,
  },
  { id: 'manual.next-page', title: 'Next page', keys: ['Ctrl+PageDown'], run: () => turnPage(1) },
  { id: 'manual.previous-page', title: 'Previous page', keys: ['Ctrl+PageUp'], run: () => turnPage(-1) },
  { id: 'manual.larger', title: 'Larger text', keys: ['Ctrl+='], run: () => runCommand('window.zoom-in') },
  { id: 'manual.smaller', title: 'Smaller text', keys: ['Ctrl+-'], run: () => runCommand('window.zoom-out') },
  {
    id: 'manual.keys',
    title: 'List of keys',
    keys: ['Shift+F1'],
    isEnabled: () => shown?.hasKeysBehind === true,
    run: () => shown?.close(true),
  },
]);

export async function showManual(): Promise<void> {
  if (shown) return;
  begin(pageInSight());
  const hasKeysBehind = commandsInScope().some((command) => !command.worksInDialogs);
  const wantsKeys = await showOverlay<boolean>((close) => {
    shown = { close, hasKeysBehind };
    return <Manual hasKeysBehind={hasKeysBehind} close={() => close()} />;
  });
  shown = undefined;
  if (wantsKeys) runCommand('help.keys');
}
