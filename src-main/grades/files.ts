import { basename } from 'node:path';
import type { SavedFile } from '@shared/grades/stored';
import { gradebookFormat } from '@shared/grades/file-format';
import { type Gradebook, limits } from '@shared/grades/gradebook';
import { type ReportOptions, planReport } from '@shared/grades/report/report';
import type { GradesFile, Source } from '@shared/ipc/channels/grades';
import { UserError, valueOrThrow } from '@shared/failure';
import { serialiseStored } from '@shared/stored-format';
import { formatBytes } from '@shared/text/format';
import { LimitedChild } from '@workers/child-process';
import type { ExportTask } from '@workers/grades/grades-export.worker';
import { askAbout } from '../helpers/patience';
import { saveFile } from '../helpers/save-file';
import type { JobSpec } from '../jobs/job';
import { withPool } from '../jobs/pools';

const readerLimits = { timeMs: 60_000, memoryMb: 768 };

export async function readGradesFile(source: Source): Promise<GradesFile> {
  const child = new LimitedChild<Source, GradesFile>('read-grades', readerLimits);
  try {
    return await child.ask(source, source.path);
  } finally {
    child.stop();
  }
}

/** Undefined when there is no such file. */
export async function modifiedMsOf(path: string): Promise<number | undefined> {
  return (await askAbout(path, 'versionOf', path))?.modifiedMs;
}

export async function saveGradebook(path: string, book: Gradebook): Promise<SavedFile> {
  const content = Buffer.from(serialiseStored(gradebookFormat, book));
  if (content.length > limits.fileBytes)
    throw new UserError(
      'too-large',
      `Could not save ${path}: a gradebook over ${formatBytes(limits.fileBytes)} could not be opened again.`,
    );
  await saveFile(path, content);
  return { path, modifiedMs: (await modifiedMsOf(path)) ?? 0 };
}

/** The workbook is built whole before anything touches `path`. */
export function exportJob(path: string, book: Gradebook, options: ReportOptions): JobSpec {
  return {
    kind: 'export',
    title: `Exporting ${basename(path)}`,
    async run(job) {
      const sheetCount = planReport(book, options).length;
      if (sheetCount === 0) throw new UserError('bad-input', 'There are no students to export.');
      job.progress.addTotal(0, sheetCount);
      job.progress.markTotalFinal();
      const task: ExportTask = { book, options, control: job.control.buffer, progress: job.progress.buffer };
      const bytes = valueOrThrow<Uint8Array>(await withPool('grades-export', 1, (pool) => pool.run(task)));
      await job.checkpoint();
      await saveFile(path, bytes);
    },
  };
}
