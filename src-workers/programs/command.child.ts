// Runs one of the user's commands at a time and passes on what it prints. Starting a program waits for its folder's
// disk, which main must not.
import { spawn } from 'node:child_process';
import { failureOf } from '@shared/failure';
import { maxOutputCharacters } from '@shared/programs/output';
import { runnable, startingError } from './launch';

export interface CommandRun {
  readonly words: readonly string[];
  readonly folder: string;
}

export type CommandNews =
  | { readonly kind: 'started'; readonly pid: number }
  | { readonly kind: 'printed'; readonly text: string }
  /** `trouble` is a whole sentence, and unset after status 0. */
  | { readonly kind: 'ended'; readonly trouble?: string };

const batchMs = 80;
/** A program that it left running in the background may hold its output open for good. */
const lastOutputMs = 300;

const tell = (news: CommandNews) => process.send?.(news);

let unsent = '';

function sendOutput(): void {
  if (unsent !== '') tell({ kind: 'printed', text: unsent });
  unsent = '';
}

function gather(text: string): void {
  if (unsent === '') setTimeout(sendOutput, batchMs);
  // One more than is kept, so that main can tell that there was more.
  unsent = (unsent + text).slice(-maxOutputCharacters - 1);
}

function run({ words, folder }: CommandRun): Promise<string | undefined> {
  const [program, ...args] = runnable(words, folder);
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  return new Promise((resolve, reject) => {
    // In a group of its own, it can be paused and stopped with all that it starts.
    const detached = process.platform !== 'win32';
    const child = spawn(program, args, {
      argv0: words[0],
      cwd: folder,
      env,
      detached,
      windowsHide: true,
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    if (child.pid !== undefined) tell({ kind: 'started', pid: child.pid });
    for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', gather);
    const end = (status: number | null, signal: string | null) =>
      resolve(status === 0 ? undefined : `${words[0]} ended with ${signal ?? `status ${status}`}.`);
    child.on('error', reject).on('close', end);
    child.on('exit', (status, signal) => setTimeout(end, lastOutputMs, status, signal));
  });
}

async function serve(request: CommandRun): Promise<void> {
  try {
    const trouble = await run(request);
    sendOutput();
    tell({ kind: 'ended', trouble });
  } catch (error) {
    const trouble = failureOf(startingError(error, request.words[0] ?? '')).message;
    tell({ kind: 'ended', trouble });
  }
}

process.on('message', ({ request }: { request: CommandRun }) => void serve(request));
process.on('disconnect', () => process.exit());
