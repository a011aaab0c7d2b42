// Undo, redo and finishing. Each is a turn of its own in the journal, so that it too can be interrupted.
import { basename } from 'node:path';
import { UserError } from '@shared/failure';
import { effectsOf } from '@shared/history/effects';
import { type Change, isReversible, ofKind } from '@shared/transfer/changes';
import type { FirstCopy } from '@workers/journal/intents';
import { type Entry, type State, partOf } from '../journal/entry';
import { type Journal, inUse, nowMs } from '../journal/journal';
import type { Instruction, Order } from '../operations/orders';
import { keepIn, noteIfUnsaved } from '../operations/recorded';
import { replaceAgain } from '../replace/run-replace';
import { isDownload, whyDownloadsStay } from './downloads';
import { type Workplace, carryOut, joined } from './orders';
import { damaged, whyBusy, whyIrreversible, whyNeeded, whyOutOfReach } from './refusals';

const gapsEffect = 'Part of its record is missing, so some of its changes may stay.';

const askedAgain: readonly Order['kind'][] = ['pack', 'unpack', 'links', 'checksums'];

const refusal = (why: string) => new UserError('other', why);

type Readable = Entry & { readonly state: State };

/** What can be done to one operation. Each method throws a UserError that says why not. */
export class Revisions {
  constructor(
    private readonly journal: Journal,
    private readonly id: string,
    private readonly place: Workplace,
  ) {}

  /** Holds the steps of an interrupted run against the disk, once. */
  async recover(): Promise<Readable> {
    const entry = this.entry();
    const { state } = entry;
    if (state.steps === undefined) return entry;
    const standing = await this.standing(entry);
    const turn = this.journal.takeTurn(entry, state);
    let ending = state;
    try {
      const [stepsFile, wasUndoing] = [partOf(entry, state.steps, 'steps'), state.interrupted === 'undoing'];
      const { changes, firstCopies, hasGaps } = await this.place.run('recover', {
        stepsFile,
        standing,
        wasUndoing,
      });
      const stood = await turn.stand(changes);
      ending = { ...state, ...stood, steps: undefined, flaw: hasGaps ? 'gaps' : state.flaw };
      if (wasUndoing) ending = { ...ending, itemCount: state.itemCount };
      else
        ending = {
          ...ending,
          made: stood.standing,
          firstCopies: await turn.write('first-copies', firstCopies),
        };
    } finally {
      turn.end(ending);
    }
    return this.entry();
  }

  /** Gives what an undo would do. */
  async checkUndo(): Promise<string[]> {
    const { entry, changes } = await this.undoable();
    const obstacle = await this.place.run('checkUndo', changes);
    if (obstacle) throw refusal(obstacle);
    return [...effectsOf(changes, 'undo'), ...(entry.state.flaw === 'gaps' ? [gapsEffect] : [])];
  }

  /** Gives the changes that it was to take back. */
  async undo(): Promise<Change[]> {
    const { ledger, run } = this.place;
    const { entry, changes } = await this.undoable();
    const { state } = entry;
    const turn = this.journal.takeTurn(entry, {
      ...state,
      interrupted: 'undoing',
      steps: entry.lastTurn + 1,
    });
    keepIn(turn, ledger, false);
    let ending = turn.ifKilled;
    try {
      const rest = await run('undo', changes);
      const remade = ofKind(ledger.changes, 'folder-made').map(({ to, stamp }) => [to, stamp]);
      ending = {
        ...state,
        standing: await turn.write('changes', rest),
        remade: remade.length > 0 ? [await turn.write('remade', remade), nowMs()] : state.remade,
        interrupted: undefined,
        undoneMs: rest.some(isReversible) ? undefined : nowMs(),
      };
      return changes;
    } catch (error) {
      // Otherwise only its steps can tell how far it got.
      if (error instanceof UserError && ledger.changes.length === 0) ending = state;
      throw error;
    } finally {
      turn.end(ending);
      noteIfUnsaved(turn, this.journal, ledger);
    }
  }

  async checkRedo(): Promise<string[]> {
    return effectsOf((await this.redoable()).changes, 'redo');
  }

  async redo(): Promise<void> {
    const { entry, instructions } = await this.redoable();
    await this.goOn(entry, instructions, true);
  }

  async finish(): Promise<void> {
    const entry = await this.recover();
    const { interrupted, orders, flaw } = entry.state;
    if (interrupted === 'undoing') return void (await this.undo());
    if (!interrupted) throw refusal('It is no longer interrupted.');
    if (orders === undefined) throw refusal('Twindeck cannot finish this. Start it again for the rest.');
    const instructions = await this.journal.read<Instruction>(entry, orders, 'orders');
    // With items in doubt, the rest of a batch could give a name to the wrong one.
    if (!instructions || (flaw && instructions[0]?.order.kind === 'rename')) throw refusal(damaged);
    await this.goOn(entry, instructions, false);
  }

  private entry(): Readable {
    const entry = this.journal.find(this.id);
    if (!entry) throw new UserError('not-found', 'That operation is no longer in the journal.');
    const why = whyOutOfReach(entry);
    if (why !== undefined || !entry.state) throw why === undefined ? inUse() : refusal(why);
    return { ...entry, state: entry.state };
  }

  private async standing(entry: Entry): Promise<Change[]> {
    const changes = await this.journal.standingOf(entry);
    if (!changes) throw refusal(damaged);
    return changes;
  }

  private async undoable() {
    const entry = await this.recover();
    if (entry.standing === 'undone') throw refusal('It has been undone already.');
    const changes = await this.standing(entry);
    const why =
      (entry.standing === 'stands' || ofKind(changes, 'on-server').length > 0
        ? whyIrreversible(changes)
        : undefined) ??
      (await whyBusy(this.journal, changes)) ??
      (await whyNeeded(this.journal, entry, changes)) ??
      (await whyDownloadsStay(changes));
    if (why !== undefined) throw refusal(why);
    return { entry, changes };
  }

  private async redoable() {
    const { journal, place } = this;
    const entry = this.entry();
    if (entry.standing !== 'undone') throw refusal('It has not been undone.');
    const changes = (await journal.read<Change>(entry, entry.state.made, 'changes'))?.filter(isReversible);
    const first = await journal.read<Instruction>(entry, entry.state.orders, 'orders');
    if (!changes || !first) throw refusal(damaged);
    if (changes.length === 0) throw refusal('It had not changed anything yet.');
    // New content, as in an archive or a link, cannot be made from the list of changes.
    // A zip that was changed is the exception: the journal has kept the new one.
    const kinds =
      ofKind(changes, 'copied').length > 0
        ? [...askedAgain, 'send']
        : ofKind(changes, 'rewritten').length > 0
          ? []
          : askedAgain;
    const isFromArchive = (order: Order) =>
      order.kind === 'sync' && order.work.isListed && ofKind(changes, 'copied').some(({ source }) => source);
    const isAskedAgain =
      !changes.some(isDownload) &&
      first.some(({ order }) => kinds.includes(order.kind) || isFromArchive(order));
    const why = (await whyBusy(journal, changes)) ?? (await place.run('checkRedo', changes));
    if (why !== undefined) throw refusal(why);
    const batch = ofKind(changes, 'renamed').map(({ from, to }) => ({ path: from, name: basename(to) }));
    const asked = first[0]?.order;
    const order: Order =
      asked?.kind === 'replace'
        ? replaceAgain(asked, changes)
        : batch.length > 0
          ? { kind: 'rename', batch }
          : { kind: 'replay', changes };
    return { entry, changes, instructions: isAskedAgain ? first : [{ order, answers: {}, backsUp: true }] };
  }

  /** Adds to the changes that stand by carrying out the instructions, which are new ones for a redo. */
  private async goOn(entry: Readable, instructions: readonly Instruction[], isRedo: boolean): Promise<void> {
    const { journal, place } = this;
    const { ledger } = place;
    const { state } = entry;
    const earlier = await this.standing(entry);
    ledger.takeOver(earlier, (await journal.read<FirstCopy>(entry, state.firstCopies, 'first-copies')) ?? []);
    const number = entry.lastTurn + 1;
    const orders = isRedo ? number : state.orders;
    const begun = { ...state, doneMs: nowMs(), undoneMs: undefined, firstCopies: undefined, orders };
    const ifKilled: State = { ...begun, interrupted: 'doing', steps: number };
    const turn = journal.takeTurn(entry, isRedo ? state : ifKilled);
    let isDone = false;
    try {
      if (isRedo) await turn.instruct(instructions, ifKilled);
      for (const { order, answers, backsUp } of instructions) {
        keepIn(turn, ledger, backsUp);
        for (const topic of ['conflict', 'obstacle', 'bad-name'] as const)
          ledger.standing[topic] ??= answers[topic];
        await carryOut(order, earlier, place);
      }
      isDone = !ledger.job.control.isCancelled;
    } finally {
      if (!isDone && ledger.changes.length === 0) turn.end(state);
      else {
        const changes = joined(
          earlier,
          ledger.changes,
          instructions.map(({ order }) => order),
        );
        const stood = await turn.stand(changes);
        const flaw = ledger.isComplete ? state.flaw : 'too-many';
        turn.end({ ...begun, ...stood, made: stood.standing, interrupted: undefined, flaw });
        turn.unpass();
      }
      noteIfUnsaved(turn, journal, ledger);
    }
  }
}
