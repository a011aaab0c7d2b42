// The board being analysed, which is kept between runs of the app, and its search.
import { create } from 'zustand';
import { type Board, dealBoard, limits } from '@shared/games/prize-path/board';
import { boardRows, parseBoard } from '@shared/games/prize-path/board-text';
import type { Analysis } from '@shared/games/prize-path/search';
import { createRandom } from '@shared/games/random';
import { failureOf } from '@shared/failure';
import { showToast } from '../../../ui/toasts';
import { options } from '../play/attempt';
import { searchInWorker } from '../solver';

const maxUndoSteps = 200;

interface Workbench {
  readonly board: Board;
  readonly earlierBoards: readonly Board[];
  /** The last finished search. For a moment after an edit it is still that of the board before. */
  readonly result?: { readonly board: Board; readonly analysis: Analysis };
  /** Set while a slow search runs. */
  readonly fraction?: number;
  /** Why the board has no analysis. */
  readonly problem?: { readonly isCancel: boolean; readonly message: string };
}

export const useWorkbench = create<Workbench>(() => ({
  board: dealBoard(createRandom(1)),
  earlierBoards: [],
}));

let running: AbortController | undefined;

/** A quick search is left to finish, which keeps its thread warm; the board that is current by then follows it. */
export async function search(): Promise<void> {
  if (running) return;
  const { board } = useWorkbench.getState();
  const control = (running = new AbortController());
  const isCurrent = () => useWorkbench.getState().board === board;
  useWorkbench.setState({ problem: undefined });
  const outcome = await searchInWorker(board, control.signal, (fraction) =>
    isCurrent() ? useWorkbench.setState({ fraction, result: undefined }) : control.abort(),
  ).then(
    (analysis) => ({ result: { board, analysis } }),
    (error: unknown) => {
      const { code, message } = failureOf(error);
      return { result: undefined, problem: { isCancel: code === 'cancelled', message } };
    },
  );
  running = undefined;
  useWorkbench.setState({ fraction: undefined, ...(isCurrent() && outcome) });
  if (!isCurrent()) await search();
}

export function cancelSearch(): void {
  running?.abort();
}

function show(board: Board, earlierBoards: readonly Board[]): void {
  useWorkbench.setState({ board, earlierBoards });
  void search();
  options.set({ rows: boardRows(board).join('\n'), start: board.start, steps: board.steps });
}

export function setBoard(board: Board): void {
  const { board: before, earlierBoards } = useWorkbench.getState();
  show(board, [...earlierBoards, before].slice(-maxUndoSteps));
}

let justPlayed: Board | undefined;

/** It takes the place of the board being analysed only when Analyse is next opened. */
export function offerBoard(board: Board | undefined): void {
  justPlayed = board;
}

export function takeOfferedBoard(): void {
  if (justPlayed && justPlayed !== useWorkbench.getState().board) setBoard(justPlayed);
  justPlayed = undefined;
}

export function undoEdit(): void {
  const { earlierBoards } = useWorkbench.getState();
  const board = earlierBoards.at(-1);
  if (board) show(board, earlierBoards.slice(0, -1));
}

export function restoreBoard(): void {
  const { rows, start, steps } = options.get();
  if (rows === undefined) return;
  try {
    const { board } = parseBoard(String(rows));
    const isWithin = (value: unknown, least: number, most: number): value is number =>
      Number.isInteger(value) && Number(value) >= least && Number(value) <= most;
    if (!isWithin(start, 0, board.prizes.length - 1) || !isWithin(steps, 1, limits.steps))
      throw new Error('Its start or number of moves is out of range.');
    useWorkbench.setState({ board: { ...board, start, steps } });
  } catch (error) {
    showToast(`The last analysed board could not be restored. ${failureOf(error).message}`, {
      tone: 'warning',
    });
  }
}
