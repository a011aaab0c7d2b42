import { type Reply, replyTo } from '@shared/failure';
import type { Gradebook } from '@shared/grades/gradebook';
import type { ReportOptions } from '@shared/grades/report/report';
import { JobControl } from '@shared/jobs/control';
import { ProgressCounters } from '@shared/jobs/progress-counters';
import { writeWorkbook } from './write-xlsx';

export interface ExportTask {
  readonly book: Gradebook;
  readonly options: ReportOptions;
  readonly control: SharedArrayBuffer;
  readonly progress: SharedArrayBuffer;
}

export default function buildWorkbook(task: ExportTask): Promise<Reply<Uint8Array>> {
  const control = new JobControl(task.control);
  const progress = new ProgressCounters(task.progress);
  return replyTo(() =>
    writeWorkbook(task.book, task.options, () => {
      progress.addDone(0, 1);
      control.checkpoint();
    }),
  );
}
