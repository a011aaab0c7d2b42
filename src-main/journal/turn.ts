import { join } from 'node:path';
import { type Change, ofKind } from '@shared/transfer/changes';
import { itemCount } from '@shared/transfer/copied-files';
import type { Keeping } from '@workers/journal/intents';
import {
  type Entry,
  type Part,
  type State,
  type TurnLine,
  journalVersion,
  partOf,
  passedMarkOf,
} from './entry';
import type { JournalFiles } from './files';
import { thisOwner } from './owner';

type Place = Pick<Entry, 'id' | 'folder'>;

/** This process's hold on an operation. */
export class Turn {
  /** False once anything of it could not be written. */
  isSaved = true;
  private writtenBytes = 0;

  private constructor(
    private readonly files: JournalFiles,
    readonly place: Place,
    readonly number: number,
    /** How the operation is to be read if the process dies now. */
    public ifKilled: State,
  ) {}

  /** Undefined if another process has just taken it. */
  static open(files: JournalFiles, place: Place, number: number, ifKilled: State): Turn | undefined {
    const turn = new Turn(files, place, number, ifKilled);
    const line: TurnLine = { version: journalVersion, state: ifKilled, owner: thisOwner() };
    // First, since a turn whose steps are missing counts as damaged.
    const hasSteps = files.touch(turn.pathOf('steps'));
    const made = files.create(turn.pathOf('turn'), line);
    if (!made) return undefined;
    turn.isSaved = made.isSaved && hasSteps;
    return turn;
  }

  get keeping(): Keeping {
    const hasSteps = this.isSaved && this.ifKilled.steps === this.number;
    return hasSteps ? { stepsFile: this.pathOf('steps'), keptFolder: this.keptFolder } : {};
  }

  private get keptFolder(): string {
    return join(this.place.folder, 'kept');
  }

  pathOf(part: Part): string {
    return partOf(this.place, this.number, part);
  }

  /** Gives the turn's number, by which a state names the list. */
  async write(part: Part, items: readonly unknown[]): Promise<number> {
    const sizeBytes = await this.files.writeList(this.pathOf(part), items);
    this.isSaved &&= sizeBytes !== undefined;
    this.writtenBytes += sizeBytes ?? 0;
    return this.number;
  }

  /** Writes what was asked for, and only then lets `state` say that it is there. */
  async instruct(instructions: readonly unknown[], state = this.ifKilled): Promise<void> {
    this.ifKilled = { ...state, orders: await this.write('orders', instructions) };
    const line: TurnLine = { version: journalVersion, state: this.ifKilled, owner: thisOwner() };
    this.isSaved &&= this.files.append(this.pathOf('turn'), line);
  }

  /** Gives the fields of a state in which just these changes stand. */
  async stand(changes: readonly Change[]): Promise<Pick<State, 'standing' | 'itemCount'>> {
    for (const { to, stamp } of ofKind(changes, 'trashed'))
      if (this.number === 0 && to.startsWith(this.keptFolder)) this.writtenBytes += parseInt(stamp) || 0;
    for (const { oldStamp } of this.number === 0 ? ofKind(changes, 'rewritten') : [])
      this.writtenBytes += parseInt(oldStamp);
    const counted = changes.filter(
      ({ kind }) => !['folder-entered', 'folder-left', 'note-removed'].includes(kind),
    );
    return {
      standing: await this.write('changes', changes),
      itemCount: counted.reduce((sum, change) => sum + itemCount(change), 0),
    };
  }

  end(ending: State): void {
    const { files, place, ifKilled } = this;
    const state = { ...ending, sizeBytes: ending.sizeBytes + this.writtenBytes };
    // What is only in memory is lost on quitting, and the steps are then all that there is to go by.
    if (!this.isSaved) files.holdBack(this.pathOf('turn'));
    const isEnded = files.append(this.pathOf('turn'), { version: journalVersion, state } satisfies TurnLine);
    this.isSaved &&= isEnded;
    for (const turn of this.isSaved ? new Set([ifKilled.steps, this.number]) : []) {
      if (turn === undefined || turn === state.steps) continue;
      const steps = partOf(place, turn, 'steps');
      for (const path of [steps, `${steps}-gaps`]) files.remove(path);
    }
  }

  /** For a turn that did something: it is in the line for Ctrl+Z again. */
  unpass(): void {
    this.files.remove(passedMarkOf(this.place));
  }
}
