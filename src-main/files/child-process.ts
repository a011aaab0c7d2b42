import { type ChildProcess, fork } from 'node:child_process';
import { builtFile } from '@workers/built-file';

const running = new Set<ChildProcess>();

// A child that is stuck in a system call cannot notice that its parent has gone.
process.on('exit', () => running.forEach((child) => child.kill('SIGKILL')));

/** Starts src-workers/files/`name`.child.ts. It does not outlive this process. */
export function startChild(name: string): ChildProcess {
  const child = fork(builtFile(`${name}.child.cjs`), {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
    // With room for a large listing, the collector hardly runs while one is made.
    execArgv: ['--min-semi-space-size=16'],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  running.add(child);
  return child.on('exit', () => running.delete(child));
}
