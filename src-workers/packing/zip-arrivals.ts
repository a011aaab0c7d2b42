// Copies and moves into a zip's tree, from a disk or from elsewhere in it, with the questions that a copy asks.
import { basename, dirname } from 'node:path';
import { UserError } from '@shared/failure';
import { CancelledError } from '@shared/jobs/control';
import type { ConflictSide } from '@shared/jobs/questions';
import { numberedName } from '@shared/transfer/numbered-name';
import { kindWords } from '@shared/transfer/phrases';
import { innerJoin, innerName, innerParent } from '../archives/entry-names';
import { identityOf } from '../disk/inspect';
import type { Supervisor } from '../transfer/supervisor';
import { type Found, survey } from './sources';
import type { Item, ZipTree } from './zip-tree';

export interface Pair {
  readonly source: string;
  /** In the zip, with `/` between its parts. */
  readonly target: string;
}

/** A zip may hold dates only to two seconds. */
const dateStepMs = 2000;

export const arrivalOf = (tree: ZipTree, incoming: Found, old?: Item): Item =>
  tree.fresh(incoming.kind, {
    ...(old && { order: old.order, stored: old.stored }),
    sizeBytes: incoming.sizeBytes,
    modifiedMs: incoming.modifiedMs,
    incoming,
  });

export class Arrivals {
  /** Folders on a disk that were merged into one of the zip's, and so are not written themselves. */
  readonly merged: Pair[] = [];
  /** Files that were copied or moved inside the zip. */
  shiftedCount = 0;

  private readonly placed = new WeakSet<Item>();

  constructor(
    private readonly tree: ZipTree,
    private readonly outlook: { readonly keepsOld: boolean; readonly whyNotKept?: string },
    private readonly supervisor: Supervisor,
  ) {}

  /** With `isResumed`, an entry of the same size and date is taken for this job's own work. */
  fromDisk({ source, target }: Pair, zipIdentity: string, isResumed = false): void {
    const { tree, supervisor } = this;
    const found = survey(
      [source],
      (path, stats) => {
        const isZip = stats.ino !== 0n && identityOf(stats) === zipIdentity;
        if (isZip) supervisor.report(path, 'An archive cannot be put into itself.');
        return isZip;
      },
      supervisor,
    );
    const folders = new Map<string, string>();
    for (const incoming of found) {
      const { path, kind, sizeBytes, modifiedMs } = incoming;
      const folder = folders.get(dirname(path));
      if (path !== source && folder === undefined) continue;
      const wanted = folder === undefined ? target : innerJoin(folder, basename(path));
      const there = tree.at(wanted);
      const isOwn =
        isResumed &&
        there?.kind === kind &&
        there.sizeBytes === sizeBytes &&
        Math.abs(there.modifiedMs - modifiedMs) < dateStepMs;
      const inner = isOwn ? wanted : this.nameFor(incoming, wanted);
      if (inner === undefined) continue;
      if (kind === 'folder') folders.set(path, inner);
      const old = tree.at(inner);
      if (old?.children) this.merged.push({ source: path, target: inner });
      else this.put(inner, arrivalOf(tree, incoming, old));
    }
  }

  /** A copy onto itself gets a numbered name. */
  within({ source, target }: Pair, isMove: boolean): void {
    const { tree } = this;
    const item = tree.require(source);
    if (target.startsWith(`${source}/`)) {
      const path = tree.pathOf(source);
      const message = `The folder ${path} cannot be ${isMove ? 'moved' : 'copied'} into itself.`;
      throw new UserError('bad-input', message, path);
    }
    if (source === target && isMove)
      return this.supervisor.report(tree.pathOf(source), 'It is already there.');
    const { kind, sizeBytes, modifiedMs, stored, children } = item;
    const side = { path: tree.pathOf(source), kind, sizeBytes, modifiedMs };
    const inner = source === target ? this.freeBeside(target, kind) : this.nameFor(side, target);
    if (inner === undefined) return;
    if (!tree.at(inner)?.children)
      this.put(
        inner,
        tree.fresh(kind, { sizeBytes, modifiedMs, stored, ...(isMove && { order: item.order }) }),
      );
    for (const name of Array.from(children?.keys() ?? []))
      this.within({ source: innerJoin(source, name), target: innerJoin(inner, name) }, isMove);
    if (!children) this.shiftedCount++;
    if (isMove && !children?.size) tree.remove(source);
  }

  private put(inner: string, item: Item): void {
    this.tree.put(inner, item);
    this.placed.add(item);
  }

  private freeBeside(inner: string, kind: Item['kind']): string {
    for (let steps = 1; ; steps++) {
      const free = innerJoin(innerParent(inner), numberedName(innerName(inner), kind === 'folder', steps));
      if (!this.tree.at(free)) return free;
    }
  }

  private obstacleTo(incoming: ConflictSide, existing: Item): string | undefined {
    if (incoming.kind === 'folder' || existing.kind === 'folder')
      return `Twindeck does not replace ${kindWords[existing.kind]} with ${kindWords[incoming.kind]}.`;
    return this.placed.has(existing)
      ? 'This job has just put another item of the same name there.'
      : undefined;
  }

  /** Where it may go, asking if the name is taken. Undefined means nowhere, and it has been reported. */
  private nameFor(incoming: Found, wanted: string): string | undefined {
    const { tree, supervisor } = this;
    const existing = tree.at(wanted);
    if (!existing || (existing.children && incoming.kind === 'folder')) return wanted;
    const { kind, sizeBytes, modifiedMs } = existing;
    const path = tree.pathOf(wanted);
    const obstacle = this.obstacleTo(incoming, existing);
    const choice = supervisor.ask({
      ...(!obstacle && this.outlook),
      isInZip: true,
      kind: 'conflict',
      incoming,
      existing: { path, kind, sizeBytes, modifiedMs },
      obstacle,
    });
    if (choice === 'cancel') throw new CancelledError();
    if (choice === 'keep-both') return this.freeBeside(wanted, incoming.kind);
    const isNewer = incoming.modifiedMs - modifiedMs >= dateStepMs;
    if (!obstacle && (choice === 'overwrite' || (choice === 'newer' && isNewer))) return wanted;
    const why = obstacle ? `. ${obstacle}` : choice === 'newer' ? ' and is not older.' : '.';
    return void supervisor.report(incoming.path, `Skipped: ${path} already exists${why}`);
  }
}
