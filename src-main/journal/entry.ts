// One operation in the journal. It is worked on in turns: done, perhaps recovered, undone, redone. A turn begins by
// creating its file, which only one process can, and that file's last line says all about the operation.
import { join } from 'node:path';
import type { Deed } from '@shared/history/deed';
import type { Standing } from '@shared/history/rows';
import { ifPossible } from '@workers/disk/errors';
import { fs } from '@workers/disk/fs';
import type { JournalFiles } from './files';
import { type TurnOwner, isAlive } from './owner';

export const journalVersion = 1;

/** The numbers are those of the turns whose files hold the thing. */
export interface State {
  readonly deed: Deed;
  readonly isFromWindow: boolean;
  readonly doneMs: number;
  /** Set while all of it is taken back. */
  readonly undoneMs?: number;
  readonly interrupted?: 'doing' | 'undoing';
  /** Steps that have yet to be held against the disk. */
  readonly steps?: number;
  /** What was asked for. */
  readonly orders?: number;
  /** The changes that stand. */
  readonly standing?: number;
  /** The changes as they were before any undo. */
  readonly made?: number;
  /** The folders that an undo made anew, and when. */
  readonly remade?: readonly [turn: number, atMs: number];
  readonly firstCopies?: number;
  readonly itemCount: number;
  readonly sizeBytes: number;
  readonly flaw?: 'too-many' | 'gaps';
}

export interface TurnLine {
  readonly version: number;
  readonly state: State;
  /** Set until the turn has ended. */
  readonly owner?: TurnOwner;
}

export type Part = 'turn' | 'steps' | 'orders' | 'paths' | 'changes' | 'remade' | 'first-copies';

export interface Entry {
  readonly id: string;
  readonly folder: string;
  readonly lastTurn: number;
  readonly standing: Standing;
  /** Missing if it is unreadable, or only just beginning. */
  readonly state?: State;
  readonly doneMs: number;
  readonly isNewer: boolean;
  readonly isPassed: boolean;
}

export const partOf = ({ folder }: Pick<Entry, 'folder'>, turn: number, part: Part) =>
  join(folder, `${turn}.${part}`);
export const passedMarkOf = ({ folder }: Pick<Entry, 'folder'>) => join(folder, 'passed');

/** A turn's file is filled directly after it is made. The clock may have been set either way since. */
const fillingMs = 2000;

const modifiedMs = (path: string) => ifPossible(() => fs.statSync(path).mtimeMs) ?? 0;

function standingOf({ interrupted, undoneMs }: State): Standing {
  if (interrupted) return interrupted === 'doing' ? 'interrupted' : 'half-undone';
  return undoneMs === undefined ? 'stands' : 'undone';
}

/** Undefined if nothing was ever done in it. */
export function readEntry(files: JournalFiles, root: string, id: string): Entry | undefined {
  const place = { id, folder: join(root, id) };
  const names = files.namesIn(place.folder);
  const turns = names.flatMap((name) => /^(\d+)\.turn$/.exec(name)?.[1] ?? []).map(Number);
  const known = {
    ...place,
    lastTurn: Math.max(...turns),
    isPassed: names.includes('passed'),
    isNewer: false,
  };
  const begunMs = parseInt(id, 36);
  for (const turn of turns.toSorted((a, b) => b - a)) {
    const path = partOf(place, turn, 'turn');
    const lines = files.read<TurnLine>(path);
    if (lines.length === 0 && Math.abs(Date.now() - modifiedMs(path)) < fillingMs)
      return { ...known, standing: 'running', doneMs: begunMs };
    if (lines.length === 0) continue;
    const line = lines.findLast(Boolean);
    if (line?.version !== journalVersion)
      return {
        ...known,
        standing: 'unreadable',
        doneMs: begunMs,
        isNewer: (line?.version ?? 0) > journalVersion,
      };
    const { state, owner } = line;
    const lastHeardMs = () => Math.max(modifiedMs(path), modifiedMs(partOf(place, turn, 'steps')));
    const standing = owner && isAlive(owner, lastHeardMs) ? 'running' : standingOf(state);
    return { ...known, standing, state, doneMs: state.doneMs };
  }
  return undefined;
}
