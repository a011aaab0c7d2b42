// An analysis as the command line prints it and as the app exports it.
import { csvByteOrderMark, csvRow } from '../../text/csv';
import { formatCount, plural } from '../../text/format';
import { type Board, collected, describeCell, placeOf, scoreOf } from './board';
import { boardRows } from './board-text';
import { type Analysis, cellUsage, objectiveNames, objectives, scoreRange } from './search';

function firstBests(board: Board, analysis: Analysis) {
  return objectives.flatMap((objective) => {
    const { paths, ties } = analysis.best[objective];
    return paths.slice(0, 1).map((path) => ({ objective, path, score: scoreOf(board, path), ties }));
  });
}

export function reportAsJson(board: Board, analysis: Analysis) {
  return {
    rows: boardRows(board),
    objectives: Object.fromEntries(
      firstBests(board, analysis).map(({ objective, ...best }) => [objective, best]),
    ),
    histogram: Object.fromEntries(scoreRange(analysis).filter(([, paths]) => paths > 0)),
    paths: analysis.pathCount,
  };
}

export function describeSearch(board: Board, { pathCount }: Analysis): string {
  return `${plural(pathCount, 'complete path')} of ${plural(board.steps, 'move')} from ${describeCell(board, board.start)}`;
}

export function reportAsText(board: Board, analysis: Analysis): string {
  const barWidth = 40;
  const commonest = Math.max(...analysis.histogram);
  const countWidth = Math.max('Paths'.length, formatCount(commonest).length);
  const heading = [...boardRows(board), '', describeSearch(board, analysis)];
  if (analysis.pathCount === 0) return heading.join('\n');
  return [
    ...heading,
    '',
    `${'Objective'.padEnd(18)}  Points  ${'Ties'.padStart(countWidth)}  Path`,
    ...firstBests(board, analysis).map(
      ({ objective, path, score, ties }) =>
        `${objectiveNames[objective].padEnd(18)}  ${String(score).padStart(6)}  ${formatCount(ties).padStart(countWidth)}  ${path}`,
    ),
    '',
    `Points  ${'Paths'.padStart(countWidth)}`,
    ...scoreRange(analysis).map(([score, paths]) =>
      `${String(score).padStart(6)}  ${formatCount(paths).padStart(countWidth)}  ${'█'.repeat(Math.round((paths / commonest) * barWidth))}`.trimEnd(),
    ),
  ].join('\n');
}

function csv(rows: readonly (readonly (string | number)[])[]): string {
  return csvByteOrderMark + rows.map(csvRow).join('');
}

export function pathsCsv(board: Board, analysis: Analysis): string {
  return csv([
    [
      'Objective',
      'Tie',
      'Ties',
      'Path',
      'Points',
      'Empty cells',
      'Prizes of 1',
      'Prizes of 2',
      'Prizes of 3',
    ],
    ...objectives.flatMap((objective) => {
      const { paths, ties } = analysis.best[objective];
      return paths.map((path, index) => [
        objectiveNames[objective],
        index + 1,
        ties,
        path,
        scoreOf(board, path),
        ...collected(board, path),
      ]);
    }),
  ]);
}

export function histogramCsv(analysis: Analysis): string {
  return csv([['Points', 'Paths'], ...scoreRange(analysis)]);
}

export function usageCsv(board: Board, analysis: Analysis): string {
  const scores = scoreRange(analysis).map(([score]) => score);
  const usages = [undefined, ...scores].map((score) => cellUsage(analysis, score));
  return csv([
    ['Row', 'Column', 'Prize', 'All paths', ...scores.map((score) => `Paths of ${plural(score, 'point')}`)],
    ...board.prizes.map((prize, cell) => {
      const { column, row } = placeOf(board, cell);
      return [row + 1, column + 1, prize, ...usages.map((usage) => usage[cell] ?? 0)];
    }),
  ]);
}
