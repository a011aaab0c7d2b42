import { create } from 'zustand';
import type { CommandOutput } from '@shared/programs/output';
import { printable } from '@shared/text/format';
import { listen, request } from '../app/ipc';
import { showToast } from '../ui/toasts';

/** The panel shows the command that was started last. */
export const useOutput = create<{ output?: CommandOutput; isShown: boolean; takesFocus?: boolean }>(() => ({
  isShown: false,
}));

export function followOutput(): void {
  listen('programs:output', (output) => {
    const { output: before, isShown } = useOutput.getState();
    const isNew = output.jobId > (before?.jobId ?? 0);
    const isLatest = isNew || output.jobId === before?.jobId;
    if (isLatest) useOutput.setState({ output, isShown: isShown || isNew, takesFocus: false });
    if (output.ending && !isNew && !(isLatest && isShown))
      showToast(`${printable(output.title)}: ${printable(output.ending.words)}`, {
        tone: output.ending.isGood ? 'success' : 'warning',
        action: { label: 'Show the output', run: () => useOutput.setState({ output, isShown: true }) },
      });
  });
}

export async function toggleOutput(): Promise<void> {
  const { isShown, output = await request('programs:last-output') } = useOutput.getState();
  if (output) useOutput.setState({ output, isShown: !isShown, takesFocus: true });
  else showToast('None of your commands has run yet.');
}
