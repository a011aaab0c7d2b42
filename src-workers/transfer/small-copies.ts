// The short ways into a new folder. Whatever they cannot do at the first try goes the way of files.ts and folders.ts.
import { dirname } from 'node:path';
import { UserError } from '@shared/failure';
import type { Change } from '@shared/transfer/changes';
import { type CopiedFile, copiedFiles } from '@shared/transfer/copied-files';
import { makeFolderFor } from '../disk/attributes';
import { SlotChangedError, renameFresh } from '../disk/claim';
import { Draft } from '../disk/draft';
import { systemCode } from '../disk/errors';
import { childOf, identityOf, stampOf } from '../disk/inspect';
import { discardFolder, temporaryBeside } from '../disk/temporary';
import { fileCounter } from './file-counter';
import { transferFiles } from './files';
import { survey } from './folders';
import { endFolder } from './new-folder';
import { copyInto } from './place';
import { type SmallFiles, type Step, sum } from './steps';
import type { Supervisor } from './supervisor';
import { type Copy, type CopyOptions, writeFile } from './write';

function noteOf(name: string, { original, copy }: Copy): CopiedFile {
  return { name, identity: identityOf(copy), stamp: stampOf(copy), originalStamp: stampOf(original) };
}

export function copySmallFiles(step: SmallFiles, options: CopyOptions, supervisor: Supervisor): void {
  const { control, progress } = supervisor;
  const checkpoint = () => control.checkpoint();
  const copied: CopiedFile[] = [];
  const record = () =>
    copied.length > 0 && supervisor.record(copiedFiles(step.source, step.target, copied.splice(0)));

  for (const [index, name] of step.names.entries()) {
    const source = childOf(step.source, name);
    const target = childOf(step.target, name);
    const sizeBytes = step.sizesBytes[index] ?? 0;
    try {
      checkpoint();
      copied.push(noteOf(name, copyInto({ source }, { path: target }, options, checkpoint, supervisor)));
      progress.addDone(sizeBytes, 1);
    } catch (error) {
      // A conflict must find every earlier copy on record, to see whether one of those is what is in the way.
      record();
      const into = { target: step.target, holdsOwnFiles: false };
      if (error instanceof SlotChangedError || supervisor.asksToRetry('copy it', source, error))
        transferFiles([{ source, target, sizeBytes }], into, options, supervisor);
      else fileCounter(progress, sizeBytes).end(false, control.isCancelled);
    }
  }
  record();
}

/**
 * Fills a temporary sibling of the folder and renames that, which saves a look and a rename for each file. After any
 * failure nothing of it is left, and the steps returned copy it file by file, asking about what goes wrong.
 */
export function copySmallFolder(
  step: Extract<Step, { kind: 'small-folder' }>,
  options: CopyOptions,
  supervisor: Supervisor,
): Step[] {
  const { source, target, names, sizesBytes, attributes } = step;
  const { control, progress } = supervisor;
  const temporary = temporaryBeside(target);
  const counter = fileCounter(progress, sum(sizesBytes), names.length);
  const advance = (bytes: number) => {
    counter.add(bytes);
    control.checkpoint();
  };
  let copied: Change;
  try {
    control.checkpoint();
    makeFolderFor(temporary, attributes);
    const files = names.map((name) => {
      const [file, draft] = [childOf(source, name), new Draft(childOf(temporary, name))];
      try {
        return noteOf(name, writeFile(file, draft, options, false, advance, supervisor.notingFor(file)));
      } catch (error) {
        draft.abandon();
        throw error;
      }
    });
    copied = copiedFiles(source, target, files);
    supervisor.step([{ kind: 'folder-made', to: target, source }, copied], () =>
      renameFresh(temporary, target),
    );
  } catch (error) {
    discardFolder(temporary);
    counter.end(false, control.isCancelled);
    if (systemCode(error) === undefined && !(error instanceof UserError)) throw error;
    return survey([{ source, target }], { target: dirname(target), holdsOwnFiles: false }, false, supervisor);
  }
  counter.end(true, false);
  supervisor.record(copied);
  endFolder({ source, target, attributes, isNew: true, isUnfinished: false }, supervisor);
  return [];
}
