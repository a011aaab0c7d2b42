// The task that tests archives. It writes nothing; whatever is damaged is listed as the job's problems.
import { type Failure, UserError } from '@shared/failure';
import { ArchiveChild } from '../archives/archive-child';
import type { Extraction } from '../archives/extraction';
import { locate } from '../archives/locate';
import type { ArchiveSettings } from '../archives/placed';
import { follow } from '../disk/inspect';
import type { Supervisor } from '../transfer/supervisor';
import { withCancelSignal } from './cancel-signal';
import { whyNoArchive } from './unpack';
import { UnpackProgress } from './unpack-progress';

type Settings = Record<string, ArchiveSettings>;

async function testOne(
  extraction: Extraction & { settings: Settings },
  share: UnpackProgress,
  { child, signal, supervisor }: { child: ArchiveChild; signal: AbortSignal; supervisor: Supervisor },
): Promise<void> {
  const { file, settings } = extraction;
  const { control } = supervisor;
  let [skipped, lastMessage] = [0, ''];
  let isDeclined = false;

  /** Whether there is a new password to try. If not, the failure has been reported. */
  function triesAgain(
    { code, message, path: archive = file, wasWrong = false }: Failure,
    path: string,
  ): boolean {
    const password =
      code === 'needs-password' && !isDeclined ? supervisor.askPassword(archive, wasWrong) : undefined;
    if (password !== undefined) settings[archive] = { ...settings[archive], password };
    else supervisor.report(path, (lastMessage = message));
    isDeclined ||= code === 'needs-password' && password === undefined;
    return password !== undefined;
  }

  async function pass(): Promise<boolean> {
    const onRead = (bytes: number) => (share.read(bytes), control.checkpoint());
    try {
      for await (const { path, failure } of child.run('check', { ...extraction, skipped }, signal, onRead)) {
        if (failure && triesAgain(failure, path)) return true;
        share.endFile(!failure);
        skipped++;
      }
      return false;
    } catch (error) {
      if (control.isCancelled) return false;
      if (!(error instanceof UserError)) throw error;
      // A tar that breaks off in an entry says so twice.
      return error.message !== lastMessage && triesAgain(error, error.path ?? file);
    }
  }

  while (await pass());
}

/** Throws a UserError, before anything is read, if one is no archive. Gives the settings, with the passwords that were typed. */
export async function testArchives(
  { archives, settings }: { archives: readonly string[]; settings: Settings },
  supervisor: Supervisor,
) {
  const { control, progress } = supervisor;
  const located = archives.map((archive) => {
    const location = locate(archive);
    if (!location) throw whyNoArchive(archive);
    return { ...location, sizeBytes: Number(follow(location.file)?.size ?? 0) };
  });
  progress.addTotal(located.reduce((sum, { sizeBytes }) => sum + sizeBytes, 0));
  progress.markTotalFinal();
  const child = await ArchiveChild.take();
  try {
    await withCancelSignal(control, async (signal) => {
      for (const { file, inner, sizeBytes } of located) {
        const share = new UnpackProgress(progress, sizeBytes);
        await testOne({ file, chosen: [inner], isWhole: true, settings }, share, {
          child,
          signal,
          supervisor,
        });
        if (control.isCancelled) return;
        share.finish();
      }
    });
  } finally {
    child.release();
  }
  return settings;
}
