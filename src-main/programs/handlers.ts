import { dirname } from 'node:path';
import { UserError } from '@shared/failure';
import { pathsFor } from '@shared/files/paths';
import type { Handlers } from '@shared/ipc/contract';
import { type Subject, fillIn, parseCommandLine } from '@shared/programs/command-line';
import { needsTerminal, wordsForOpening } from '@shared/programs/editors';
import type { CommandOutput } from '@shared/programs/output';
import { askAbout } from '../helpers/patience';
import type { Services } from '../services';
import { runCommand } from './run-command';

const paths = pathsFor(process.platform);

export function createHandlers({ store, jobs, send }: Services): Handlers<'programs'> {
  const terminal = () => store.read('files-settings').terminal.trim();
  let lastOutput: CommandOutput | undefined;

  function start(words: readonly string[], subject: Subject): Promise<void> {
    const { folder } = subject;
    const runs = fillIn(words, subject, paths);
    return askAbout(folder, 'launch', {
      runs,
      folder,
      terminal: needsTerminal(words) ? terminal() : undefined,
    });
  }

  function show(output: CommandOutput): void {
    if (output.jobId >= (lastOutput?.jobId ?? 0)) lastOutput = output;
    send('programs:output', output);
  }

  return {
    'programs:applications': (files) => askAbout(files[0] ?? '', 'applicationsFor', files),
    'programs:open-with': ({ id, files }) =>
      askAbout(files[0] ?? '', 'openWith', { id, files, terminal: terminal() }),
    'programs:open-in': ({ commandLine, files, line }) =>
      start(wordsForOpening(commandLine, line !== undefined), {
        files,
        line,
        folder: dirname(files[0] ?? ''),
      }),
    async 'programs:run'({ id, ...subject }) {
      const command = store.read('programs').commands.find((one) => one.id === id);
      if (!command) throw new UserError('not-found', 'That command no longer exists.');
      const words = parseCommandLine(command.line);
      if (!command.showsOutput) return start(words, subject);
      const runs = fillIn(words, subject, paths).map((filled) => ({ words: filled, folder: subject.folder }));
      const job = jobs.add({
        kind: 'command',
        title: command.title,
        run: (self) => runCommand(runs, self, show),
      });
      void job.ended().then(() => jobs.dismiss(job.id));
    },
    'programs:last-output': () => lastOutput,
  };
}
