import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { withoutProgressBar } from './terminal-job';

/** Reads one line. Undefined after Ctrl+C or Ctrl+D, or once the signal aborts. */
export function askTerminal(
  prompt: string,
  isSecret: boolean,
  signal?: AbortSignal,
): Promise<string | undefined> {
  return withoutProgressBar(async () => {
    const output = isSecret ? new Writable({ write: (_echo, _encoding, done) => done() }) : process.stderr;
    const reader = createInterface({ input: process.stdin, output, terminal: true, historySize: 0, signal });
    // Only now is the terminal's own echo off.
    if (isSecret) process.stderr.write(prompt);
    const line = await new Promise<string | undefined>((resolve) =>
      reader.on('close', () => resolve(undefined)).question(isSecret ? '' : prompt, resolve),
    );
    reader.close();
    if (isSecret || line === undefined) process.stderr.write('\n');
    return line;
  });
}
