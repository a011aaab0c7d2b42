import { type Rule, Replacer } from '@shared/replace/rule';
import type { Target } from '@shared/replace/target';
import type { Attributes } from '@shared/transfer/changes';
import { attributesOf } from '../disk/attributes';
import { inspectAfresh } from '../disk/disk-kind';
import { succeeds, tolerating } from '../disk/errors';
import { readExtended } from '../disk/extended';
import { fs } from '../disk/fs';
import { type Stats, versionIn } from '../disk/inspect';
import { native, realPath } from '../disk/lossless';
import { readWithoutFollowing } from '../disk/open';
import { evidenceOf } from '../find/evidence';
import { LeftAloneError, SourceFile, changedSince } from './source-file';
import { Splicer, type Stretch } from './splices';

export interface OpenTarget {
  /** With links resolved, so that a link stays one. */
  readonly path: string;
  readonly stats: Stats;
  readonly file: SourceFile;
  stretches(): Generator<Stretch>;
  attributes(): Attributes;
  close(): void;
}

function mayGiveOwnerOf({ uid, gid }: Stats): boolean {
  const user = process.geteuid?.() ?? 0;
  return user === 0 || (Number(uid) === user && (process.getgroups?.() ?? []).includes(Number(gid)));
}

/** Gives a function that opens a file that is still as it was searched, and can be rewritten. It throws a LeftAloneError. */
export function targetOpener(rule: Rule, windowBytes?: number) {
  const replacer = new Replacer(rule);
  const evidence = evidenceOf(replacer.terms);
  return (target: Target): OpenTarget => {
    const path = tolerating(['ENOENT'], () => realPath(target.path));
    const stats = path === undefined ? undefined : inspectAfresh(path);
    if (path === undefined || !stats) throw new LeftAloneError('it is no longer there');
    const [now, then] = [versionIn(stats), target.version];
    if (!stats.isFile() || now.stamp !== then.stamp || (then.changedNs ?? now.changedNs) !== now.changedNs)
      throw changedSince();
    if (!succeeds(['EACCES', 'EPERM', 'EROFS'], () => fs.accessSync(native(path), fs.constants.W_OK)))
      throw new LeftAloneError('it is read-only');
    if (!mayGiveOwnerOf(stats)) throw new LeftAloneError('its owner or group could not be kept');
    const descriptor = fs.openSync(native(path), readWithoutFollowing);
    const close = () => fs.closeSync(descriptor);
    try {
      const file = new SourceFile(
        descriptor,
        Number(stats.size),
        target.encoding,
        rule.query.encoding !== undefined,
        evidence,
      );
      // As with any write, a program's privileges do not pass to new content.
      const extended = () =>
        readExtended({ descriptor, path }).filter(([name]) => name !== 'security.capability');
      return {
        path,
        stats,
        file,
        stretches: () => new Splicer(file, replacer, target, windowBytes).stretches(),
        attributes: () => attributesOf(stats, extended()),
        close,
      };
    } catch (error) {
      close();
      throw error;
    }
  };
}
