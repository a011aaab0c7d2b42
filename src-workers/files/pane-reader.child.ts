// Runs one task at a time for src-main/files/readers.ts.
import { failureOf } from '@shared/ipc/failure';
import { type Tasks, tasks } from './tasks';

async function answer({ task, input }: { task: keyof Tasks; input: never }): Promise<void> {
  try {
    process.send?.({ ok: true, value: await tasks[task](input) });
  } catch (error) {
    process.send?.({ ok: false, error: failureOf(error) });
  }
}

process.on('message', (message: Parameters<typeof answer>[0]) => void answer(message));
process.on('disconnect', () => process.exit());
process.send?.('ready');
