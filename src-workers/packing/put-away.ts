// The end of a move into a zip. The sources go to the journal, from which an undo brings them back as they were.
import { basename } from 'node:path';
import { UserError } from '@shared/failure';
import type { FileVersion } from '@shared/replace/target';
import type { ChangeOf } from '@shared/transfer/changes';
import { attributesAt } from '../disk/attributes';
import { removeIf } from '../disk/claim';
import { ifPossible } from '../disk/errors';
import { arrivalAt, inspect, stampOf, versionIn } from '../disk/inspect';
import { discard } from '../disk/temporary';
import { keepAt, keptPathFor } from '../transfer/backup';
import { removeIfEmpty } from '../transfer/new-folder';
import type { Supervisor } from '../transfer/supervisor';
import type { Found } from './sources';

export interface PackedFile extends Found {
  readonly inner: string;
  /** As it was packed. */
  readonly version: FileVersion;
}

function putAwayFile(path: string, version: FileVersion, isKept: boolean, supervisor: Supervisor): void {
  const changed = () => new UserError('busy', 'It was kept, because it has changed since it was packed.');
  const stats = inspect(path);
  const { stamp, changedNs = version.changedNs } = versionIn(stats);
  if (stamp !== version.stamp || changedNs !== (version.changedNs ?? changedNs)) throw changed();
  const remove = () => {
    if (!removeIf(path, (_, now) => stampOf(now) === stamp)) throw changed();
  };
  if (!isKept) return supervisor.change({ kind: 'deleted', from: path }, remove);
  const kept = keptPathFor(basename(path), supervisor);
  const arrival = arrivalAt(kept, keepAt(path, stats, kept, supervisor));
  try {
    supervisor.change({ kind: 'trashed', from: path, isPacked: true, ...arrival }, remove);
  } catch (error) {
    if (ifPossible(() => inspect(path))) discard(kept);
    throw error;
  }
}

/** A folder stays if anything in it has. Without `isKept`, the files are deleted. */
export function putAway(
  files: readonly Pick<PackedFile, 'path' | 'version'>[],
  folders: readonly Pick<ChangeOf<'folder-left'>, 'from' | 'to'>[],
  isKept: boolean,
  supervisor: Supervisor,
): void {
  // Their dates change as they are emptied.
  const left = folders.flatMap(({ from, to }) => {
    const attributes = ifPossible(() => attributesAt(from, inspect(from)));
    return attributes ? [{ kind: 'folder-left', from, to, attributes } as const] : [];
  });
  for (const { path, version } of files)
    supervisor.attempt('remove it, although it is in the archive', path, () =>
      putAwayFile(path, version, isKept, supervisor),
    );
  for (const change of left.toSorted((a, b) => b.from.length - a.from.length))
    supervisor.attempt('remove the folder', change.from, () =>
      supervisor.change(change, () => removeIfEmpty(change.from)),
    );
}
