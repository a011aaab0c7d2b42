// Changes permissions, of whole trees too, and takes that back.
import { type ModeChange, changedMode } from '@shared/files/mode-change';
import { type Change, ofKind } from '@shared/transfer/changes';
import { tolerating } from '../disk/errors';
import { fs } from '../disk/fs';
import { type Stats, childOf, inspect } from '../disk/inspect';
import { native, readFolder, realPath } from '../disk/lossless';
import type { Supervisor } from '../transfer/supervisor';

export interface ModeOrder {
  readonly paths: readonly string[];
  readonly files: ModeChange;
  readonly folders: ModeChange;
  /** With everything inside the folders. Links in there are neither followed nor changed. */
  readonly isDeep: boolean;
}

const ownerMayEnter = 0o500;

const modeOf = (stats: Stats) => Number(stats.mode) & 0o7777;

/** A disk may ignore some bits without a word, so what is on record is what it then shows. */
function setMode(to: string, stats: Stats, wanted: number, supervisor: Supervisor): void {
  const before = modeOf(stats);
  if (wanted === before) return;
  const change = { kind: 'mode-changed', to, device: String(stats.dev), before, after: wanted } as const;
  supervisor.step(change, () => fs.chmodSync(native(to), wanted));
  const after = modeOf(inspect(to));
  if (after !== before) supervisor.record({ ...change, after });
  if (after !== wanted)
    supervisor.report(
      to,
      `Its permissions are ${after.toString(8)}: the disk did not take ${wanted.toString(8)}.`,
    );
}

export function changeModes({ paths, files, folders, isDeep }: ModeOrder, supervisor: Supervisor): void {
  const { progress } = supervisor;
  function visit(path: string, isChosen: boolean): void {
    supervisor.attempt('change its permissions', path, () => {
      const real = isChosen && inspect(path).isSymbolicLink() ? realPath(path) : path;
      const stats = inspect(real);
      if (stats.isSymbolicLink()) return;
      const wanted = changedMode(modeOf(stats), stats.isDirectory() ? folders : files);
      const change = () =>
        supervisor.attempt('change its permissions', real, () => setMode(real, stats, wanted, supervisor));
      // A folder is opened before, or shut after, the work inside it. So undo can go the same way back.
      const isFirst = (wanted & ownerMayEnter) === ownerMayEnter;
      if (isFirst) change();
      if (isDeep && stats.isDirectory()) {
        const entries = supervisor.attempt('open it', real, () => readFolder(real)) ?? [];
        for (const { name } of entries) visit(childOf(real, name), false);
      }
      if (!isFirst) change();
    });
    progress.addTotal(0, 1);
    progress.addDone(0, 1);
  }
  for (const path of paths) visit(path, true);
  progress.markTotalFinal();
}

/** Gives the changes that it has dealt with. An item that has gone or changed since is reported and left alone. */
export function replayModes(all: readonly Change[], way: 'undo' | 'redo', supervisor: Supervisor): Change[] {
  const changes = ofKind(all, 'mode-changed');
  supervisor.progress.addTotal(0, changes.length);
  return (way === 'undo' ? changes.toReversed() : changes).filter(({ to, before, after }) =>
    supervisor.attempt('change its permissions', to, () => {
      const [expected, wanted] = way === 'undo' ? [after, before] : [before, after];
      const stats = tolerating(['ENOENT', 'ENOTDIR'], () => inspect(to));
      if (!stats || stats.isSymbolicLink()) supervisor.report(to, 'It is no longer there.');
      else if (modeOf(stats) === expected) setMode(to, stats, wanted, supervisor);
      else if (modeOf(stats) !== wanted)
        supervisor.report(to, 'Its permissions have changed since, and were left alone.');
      supervisor.progress.addDone(0, 1);
      return true;
    }),
  );
}
