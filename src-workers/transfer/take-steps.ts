import { transferFiles } from './files';
import { enterFolder } from './folders';
import type { CopyOptions } from './place';
import { copySmallFiles, copySmallFolder } from './small-copies';
import type { Step, StepResult } from './steps';
import type { Supervisor } from './supervisor';

export function takeSteps(
  { steps, options }: { steps: readonly Step[]; options: CopyOptions },
  supervisor: Supervisor,
): StepResult[] {
  return steps.map((step) => {
    if (step.kind === 'folder') return enterFolder(step, options.isMove, supervisor);
    if (step.kind === 'small-folder') return { next: copySmallFolder(step, options, supervisor) };
    if (step.kind === 'files') transferFiles(step.files, step, options, supervisor);
    else copySmallFiles(step, options, supervisor);
    return { next: [] };
  });
}
