// One of the user's commands as a job: its runs one after another, with their output.
import { spawn } from 'node:child_process';
import { type CommandOutput, maxOutputCharacters } from '@shared/programs/output';
import { formatCount, plural } from '@shared/text/format';
import { sendRequest, startChild } from '@workers/child-process';
import { ifPossible } from '@workers/disk/errors';
import { windowsProgram } from '@workers/files/find-program';
import type { CommandNews, CommandRun } from '@workers/programs/command.child';
import type { Job } from '../jobs/job';

/** How long a cancelled program has to tidy up. */
const graceMs = 2000;
const showingMs = 100;

type Ending = Extract<CommandNews, { kind: 'ended' }>;

/** To the program and all that it has started. Windows can only end them. */
function signalGroup(pid: number | undefined, signal: NodeJS.Signals, onError: (error: Error) => void): void {
  if (pid === undefined) return;
  if (process.platform !== 'win32') ifPossible(() => process.kill(-pid, signal));
  else if (signal === 'SIGTERM') {
    spawn(windowsProgram('taskkill.exe'), ['/pid', String(pid), '/t', '/f'], {
      stdio: 'ignore',
      windowsHide: true,
    }).on('error', onError);
  }
}

export async function runCommand(
  runs: readonly CommandRun[],
  job: Job,
  show: (output: CommandOutput) => void,
): Promise<void> {
  let output: CommandOutput = { jobId: job.id, title: job.spec.title, text: '', isCut: false };
  let pid: number | undefined;
  let settle: (ending: Ending) => void = () => {};
  let showTimer: NodeJS.Timeout | undefined;

  function print(more: string): void {
    const text = output.text + more;
    output = {
      ...output,
      text: text.slice(-maxOutputCharacters),
      isCut: output.isCut || text.length > maxOutputCharacters,
    };
    showTimer ??= setTimeout(() => ((showTimer = undefined), show(output)), showingMs);
  }

  const lost = () => settle({ kind: 'ended', trouble: 'The process that ran it stopped.' });
  const child = startChild('command').on('error', lost).on('exit', lost);
  child.on('message', (news: CommandNews) => {
    if (news.kind === 'printed') print(news.text);
    else if (news.kind === 'ended') settle(news);
    else {
      pid = news.pid;
      steer();
    }
  });
  const signal = (name: NodeJS.Signals) =>
    signalGroup(pid, name, ({ message }) => print(`It could not be stopped: ${message}\n`));
  function steer(): void {
    signal(job.control.isPaused ? 'SIGSTOP' : 'SIGCONT');
    if (!job.signal.aborted) return;
    signal('SIGTERM');
    setTimeout(() => (signal('SIGKILL'), settle({ kind: 'ended' })), graceMs).unref();
  }
  job.on('change', steer);
  job.progress.addTotal(0, runs.length);
  job.progress.markTotalFinal();
  show(output);

  const troubles: string[] = [];
  try {
    for (const run of runs) {
      await job.checkpoint();
      const { trouble } = await new Promise<Ending>((resolve) => {
        settle = resolve;
        sendRequest(child, run);
      });
      pid = undefined;
      job.progress.addDone(0, 1);
      if (trouble === undefined) continue;
      troubles.push(trouble);
      if (runs.length > 1 && !job.signal.aborted) print(`${run.words.join(' ')}: ${trouble}\n`);
      if (!child.connected) break;
    }
  } finally {
    child.kill('SIGKILL');
    clearTimeout(showTimer);
    const failed =
      runs.length > 1
        ? `${formatCount(troubles.length)} of ${plural(runs.length, 'run')} failed.`
        : troubles[0];
    const isGood = troubles.length === 0 && !job.signal.aborted;
    show({
      ...output,
      ending: { isGood, words: isGood ? 'Finished.' : job.signal.aborted ? 'Stopped.' : (failed ?? '') },
    });
  }
}
