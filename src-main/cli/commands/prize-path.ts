import { setImmediate } from 'node:timers/promises';
import { type Board, describeCell, limits, rowCount } from '@shared/games/prize-path/board';
import { reportAsJson, reportAsText } from '@shared/games/prize-path/report';
import { type Analysis, searchInSlices } from '@shared/games/prize-path/search';
import { UserError } from '@shared/failure';
import { plural } from '@shared/text/format';
import { Job } from '../../jobs/job';
import { type Command, exitStatus, parseArguments, printMessage } from '../command';
import { runInTerminal } from '../terminal-job';
import { withWildcards } from '../wildcards';

function parseSteps(text: string): number {
  const steps = Number(text);
  if (/^\d+$/.test(text) && steps >= 1 && steps <= limits.steps) return steps;
  throw new UserError('bad-input', `--steps takes a whole number from 1 to ${limits.steps}, not “${text}”.`);
}

function parseStart(text: string, board: Board): number {
  const [, row = 0, column = 0] = /^(\d+), *(\d+)$/.exec(text)?.map(Number) ?? [];
  if (row >= 1 && row <= rowCount(board) && column >= 1 && column <= board.columns)
    return (row - 1) * board.columns + column - 1;
  throw new UserError(
    'bad-input',
    `--start takes ROW,COLUMN from 1,1 to ${rowCount(board)},${board.columns}, not “${text}”.`,
  );
}

/** Undefined if it was cancelled. */
async function searchInTerminal(board: Board): Promise<Analysis | undefined> {
  const parts = 1000;
  let analysis: Analysis | undefined;
  const search = async (job: Job) => {
    job.progress.addTotal(0, parts);
    job.progress.markTotalFinal();
    const slices = searchInSlices(board);
    let slice = slices.next();
    for (; !slice.done; slice = slices.next()) {
      job.progress.addDone(0, Math.floor(slice.value * parts) - job.progress.read().filesDone);
      // Lets the bar draw and Ctrl+C arrive.
      await setImmediate();
      await job.checkpoint();
    }
    analysis = slice.value;
  };
  await runInTerminal(new Job(1, { kind: 'analyse', title: 'Search every path', run: search }));
  return analysis;
}

async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArguments(args, {
    json: { type: 'boolean' },
    steps: { type: 'string' },
    start: { type: 'string' },
  });
  const [path, extra] = withWildcards(positionals);
  if (path === undefined || extra !== undefined)
    throw new UserError('bad-input', 'Give one screenshot or text file. See twindeck prize-path --help.');

  const { readBoardFile } = await import('@workers/prize-path/board-file');
  const file = await readBoardFile(path);
  const board = {
    ...file.board,
    steps: values.steps === undefined ? file.board.steps : parseSteps(values.steps),
    start: values.start === undefined ? file.board.start : parseStart(values.start, file.board),
  };
  for (const line of file.skippedLines)
    printMessage(`Line ${line} is not a row of digits, and was left out.`);
  for (const cell of file.doubtful)
    printMessage(
      `The cell at ${describeCell(board, cell)} is unclear, and was read as ${board.prizes[cell]}.`,
    );

  const analysis = await searchInTerminal(board);
  if (!analysis) {
    printMessage('Cancelled.');
    return exitStatus.incomplete;
  }
  const report = values.json ? JSON.stringify(reportAsJson(board, analysis)) : reportAsText(board, analysis);
  process.stdout.write(`${report}\n`);
  if (analysis.pathCount > 0) return exitStatus.success;
  printMessage(`No path of ${plural(board.steps, 'move')} fits this board. Give fewer with --steps.`);
  return exitStatus.incomplete;
}

export const command: Command = {
  summary: 'Find the best paths on a Prize Path board or screenshot',
  help: `Usage: twindeck prize-path INPUT [--json] [--steps N] [--start ROW,COLUMN]

INPUT is a PNG or JPEG screenshot, or a text file with one row of the digits 0 to 3
a line (up to ${limits.side} rows and columns). Searches every path, and prints the best for each
objective as U, D, L and R moves, and the number of paths at each score.

  --json              print one JSON object
  --steps N           moves in a path, from 1 to ${limits.steps} (default 15)
  --start ROW,COLUMN  the start, counted from 1,1 at the top left (default: the centre)

Exit status: 0 success, 1 no complete path or cancelled, 2 could not start.`,
  run,
};
