import { dirname } from 'node:path';
import { transferFiles } from './files';
import { enterFolder } from './folders';
import { copySmallFiles, copySmallFolder } from './small-copies';
import type { Step, StepResult } from './steps';
import type { Supervisor } from './supervisor';
import type { CopyOptions } from './write';

export function takeSteps(
  { steps, options }: { steps: readonly Step[]; options: CopyOptions },
  supervisor: Supervisor,
): StepResult[] {
  return steps.map((step) => {
    supervisor.writeIn(step.kind === 'small-folder' ? dirname(step.target) : step.target);
    if (step.kind === 'folder') return enterFolder(step, options.isMove, supervisor);
    if (step.kind === 'small-folder') return { next: copySmallFolder(step, options, supervisor) };
    if (step.kind === 'files') transferFiles(step.files, step, options, supervisor);
    else copySmallFiles(step, options, supervisor);
    return { next: [] };
  });
}
