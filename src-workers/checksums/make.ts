import { dirname, relative, sep } from 'node:path';
import { type Algorithm, checksumLine } from '@shared/checksums/format';
import { fs } from '../disk/fs';
import { childOf, follow, inspect, realLocation, topMost } from '../disk/inspect';
import { pathToBytes, readFolder, realPath } from '../disk/lossless';
import { isTemporaryName } from '../disk/temporary';
import { placeMade } from '../transfer/made';
import { makeFolders } from '../transfer/naming';
import type { Supervisor } from '../transfer/supervisor';
import { digestOf } from './digest';

export interface Summing {
  /** Folders stand for all the files in and below them. */
  readonly sources: readonly string[];
  readonly target: string;
  readonly algorithm: Algorithm;
}

/** With the links in their folders' paths resolved, as a path from the checksum file needs. That file is left out. */
function filesAmong({ sources, target }: Summing, supervisor: Supervisor): string[] {
  const own = realLocation(target);
  const files: string[] = [];
  const visit = (path: string): void =>
    supervisor.attempt('read it', path, () => {
      if (path === own) return;
      if (inspect(path).isDirectory()) {
        const names = readFolder(path).flatMap(({ name }) => (isTemporaryName(name) ? [] : name));
        return names.toSorted().forEach((name) => visit(childOf(path, name)));
      }
      const stats = follow(path);
      if (!stats) return supervisor.report(path, 'It is a broken link.');
      if (stats.isDirectory())
        return supervisor.report(path, 'It is a link to a folder, which is not followed.');
      if (!stats.isFile())
        return supervisor.report(path, 'It is a pipe, socket or device, which has no content.');
      files.push(path);
      supervisor.progress.addTotal(Number(stats.size), 1);
    });
  for (const source of topMost(sources))
    supervisor.attempt('read it', source, () => visit(realLocation(source)));
  return files;
}

export function makeChecksums(summing: Summing, supervisor: Supervisor): void {
  const { target, algorithm } = summing;
  makeFolders(dirname(target), supervisor);
  const base = realPath(dirname(target));
  const files = filesAmong(summing, supervisor);
  supervisor.progress.markTotalFinal();
  const lines = files.flatMap((path) => {
    const digest = supervisor.attempt('read it', path, () => digestOf(path, algorithm, supervisor));
    if (digest === undefined) return [];
    supervisor.progress.addDone(0, 1);
    return pathToBytes(checksumLine(digest, relative(base, path).replaceAll(sep, '/')));
  });
  supervisor.attempt('write it', target, () => {
    if (lines.length === 0)
      return supervisor.report(target, 'It was not written, since there is no file to list.');
    placeMade({ target, shownAs: target }, { what: 'checksums' }, supervisor, (draft) => {
      const { descriptor } = draft.open(0o666);
      fs.writeFileSync(descriptor, Buffer.concat(lines));
      fs.fsyncSync(descriptor);
      draft.close(true);
    });
  });
}
