// Takes up a copy or move where it was interrupted: only the folders that it had entered are gone through, and all
// that it had not reached goes the usual way.
import { dirname } from 'node:path';
import type { Change } from '@shared/transfer/changes';
import { attributesAt } from '../disk/attributes';
import { type Stats, childOf, inspect, inspectIfThere } from '../disk/inspect';
import { flush } from '../disk/open';
import { type Arrived, Earlier } from './earlier';
import { finishMove } from './files';
import { entriesOf, survey } from './folders';
import { makeFolders } from './naming';
import { type Transfer, checkTransfer, itemsOf } from './plan';
import type { Destination, FolderPair, Item, Opening } from './steps';
import type { Source, Supervisor } from './supervisor';

/** For a move that was cut off between the copy and the removal of its original. */
function completeMove(source: string, original: Stats, arrived: Arrived, supervisor: Supervisor): void {
  const copy = inspect(arrived.to);
  const slot = { path: arrived.to, replaces: arrived.kind === 'replaced' ? copy : undefined };
  flush(dirname(arrived.to));
  // Nothing says that the original shows changes, so the two are compared before it goes.
  const attributes = original.isFile() ? attributesAt(source, original) : undefined;
  finishMove({ source, original, attributes, copy, slot, sizeBytes: Number(original.size) }, supervisor);
}

export class Resumption implements Opening {
  readonly steps: Opening['steps'] = [];
  readonly folders: Opening['folders'] = [];

  constructor(
    private readonly earlier: Earlier,
    private readonly isMove: boolean,
    private readonly supervisor: Supervisor,
  ) {}

  get opening(): Opening {
    return { steps: this.steps, folders: this.folders };
  }

  take(items: readonly Item[], into: Destination): void {
    const { isMove, supervisor } = this;
    supervisor.writeIn(into.target);
    const fresh = items.filter(
      (item) =>
        supervisor.attempt(isMove ? 'move it' : 'copy it', item.source, () => this.takeUp(item)) === 'new',
    );
    for (const step of survey(fresh, into, isMove, supervisor)) this.steps.push(step);
  }

  private takeUp({ source }: Item): 'new' | undefined {
    const { earlier, isMove, supervisor } = this;
    const arrived = earlier.arrivals.get(source);
    if (earlier.removed.has(source) || (arrived && arrived.kind !== 'copied' && arrived.from))
      return undefined;
    if (arrived && earlier.copyOf(source) !== undefined)
      return isMove ? void completeMove(source, inspect(source), arrived, supervisor) : undefined;

    const [made, entered] = [earlier.madeFrom(source), earlier.entered.get(source)];
    const target = made ?? entered?.to;
    if (target === undefined || !inspectIfThere(target)?.isDirectory()) return 'new';
    const stats = inspect(source);
    if (!stats.isDirectory()) return 'new';
    const attributes = entered?.attributes ?? attributesAt(source, stats);
    const pair: FolderPair = {
      source,
      target,
      attributes,
      isResumed: made !== undefined,
      holdsOwnFiles: false,
    };
    const entries = entriesOf(pair, isMove, supervisor);
    this.folders.push([pair, entries.length]);
    const children = entries.map(({ name }) => ({
      source: childOf(source, name),
      target: childOf(target, name),
    }));
    return void this.take(children, pair);
  }
}

interface Resuming {
  readonly transfer: Transfer;
  readonly earlier: readonly Change[];
}

/** Throws a UserError if it cannot go on. Changes nothing. */
export function checkResumption({ transfer, earlier }: Resuming): Source[] {
  const { arrivals, removed } = new Earlier(earlier);
  const sources = transfer.sources.filter((source) => !arrivals.has(source) && !removed.has(source));
  return sources.length > 0 ? checkTransfer({ ...transfer, sources }) : [];
}

export function resumeTransfer({ transfer, earlier }: Resuming, supervisor: Supervisor): Opening {
  const { folder, isMove } = transfer;
  if (transfer.makesFolder) makeFolders(folder, supervisor);
  const resumption = new Resumption(new Earlier(earlier), isMove, supervisor);
  resumption.take(itemsOf(transfer), { target: folder, holdsOwnFiles: false, isTop: true });
  return resumption.opening;
}
