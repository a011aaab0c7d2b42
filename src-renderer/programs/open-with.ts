import type { Application } from '@shared/programs/applications';
import { printable } from '@shared/text/format';
import { request } from '../app/ipc';
import { type MenuAnchor, type MenuItem, showMenu } from '../ui/menu';
import { askText } from '../ui/questions';

let lastTyped = '';

function askForProgram(files: string[]) {
  return askText({
    title: 'Open with a program',
    label: 'Program',
    action: 'Open',
    initial: lastTyped,
    help: 'Its name or path, and any arguments. The files go at the end, or in the place of {files}.',
    accept: (commandLine) => request('programs:open-in', { commandLine: (lastTyped = commandLine), files }),
  });
}

export async function showOpenWith(files: string[], anchor: MenuAnchor): Promise<void> {
  const { fitting, others } = await request('programs:applications', files);
  const itemOf = ({ id, name }: Application) => ({
    label: printable(name),
    run: () => request('programs:open-with', { id, files }),
  });
  const none = `No application is known for ${files.length > 1 ? 'all of these' : 'this'}`;
  const items: MenuItem[] = [
    ...(fitting.length > 0 ? fitting.map(itemOf) : [{ label: none, isDisabled: true }]),
    '-',
    ...(others.length > 0 ? [{ label: 'Other applications', items: others.map(itemOf) }] : []),
    { label: 'Type a program…', run: () => askForProgram(files) },
  ];
  await showMenu('Open with', items, anchor);
}
