import { type Board, scoreOf } from '@shared/games/prize-path/board';
import { boardRows } from '@shared/games/prize-path/board-text';
import { describeSearch, histogramCsv, pathsCsv, usageCsv } from '@shared/games/prize-path/report';
import {
  type Analysis,
  type Objective,
  cellUsage,
  objectiveNames,
  objectives,
  scoreRange,
} from '@shared/games/prize-path/search';
import { UserError } from '@shared/failure';
import { formatCount, plural } from '@shared/text/format';
import { type Pen, type Picture, fill, paintPicture } from '../../../arcade/pixel-art';
import { request } from '../../../app/ipc';
import type { MenuItem } from '../../../ui/menu';
import { showToast } from '../../../ui/toasts';
import { colours } from '../art';
import { boardPixels, paintBoard, paintChart, paintHeatMap, write } from '../figures';

/** What is on show. Without a score, the heat map is of all paths. */
export interface Selection {
  readonly objective: Objective;
  readonly tie: number;
  readonly score?: number;
}

export function describeHeatMap({ histogram, pathCount }: Analysis, score: number | undefined): string {
  return score === undefined
    ? `all ${plural(pathCount, 'path')}`
    : `${plural(histogram[score] ?? 0, 'path')} of ${plural(score, 'point')}`;
}

/** One sheet: the six paths, the heat maps of all paths and of one score, and the chart. */
function paintSheet(board: Board, analysis: Analysis, selection: Selection): Picture {
  const [size, gap, captionHeight, chartHeight] = [56, 36, 56, 340];
  const [boardWidth, boardHeight] = boardPixels(board, size);
  const [panelWidth, panelHeight] = [Math.max(boardWidth, 340) + gap, captionHeight + boardHeight + gap];
  const [width, top] = [4 * panelWidth + gap, 84];
  const scores = scoreRange(analysis);

  const paths = objectives.map((objective) => {
    const { paths, ties } = analysis.best[objective];
    const tie = objective === selection.objective ? selection.tie : 0;
    const path = paths[tie] ?? '';
    return {
      title: objectiveNames[objective],
      detail: `${plural(scoreOf(board, path), 'point')}, path ${formatCount(tie + 1)} of ${formatCount(ties)}`,
      paint: (pen: Pen) => paintBoard(pen, size, board, path),
    };
  });
  const heatMaps = [undefined, selection.score ?? scores.at(-1)?.[0]].map((score) => ({
    title: 'Cell usage',
    detail: describeHeatMap(analysis, score),
    paint: (pen: Pen) =>
      paintHeatMap(
        pen,
        size,
        board,
        cellUsage(analysis, score),
        score === undefined ? analysis.pathCount : (analysis.histogram[score] ?? 0),
      ),
  }));
  const chart = {
    title: 'Paths against points',
    detail: 'the number of paths at each score',
    paint: (pen: Pen) => paintChart(pen, width - 2 * gap, chartHeight, scores),
  };

  const height = top + 2 * panelHeight + captionHeight + chartHeight + gap;
  return paintPicture(width, height, (pen) => {
    fill(pen, colours.cloth, 0, 0, width, height);
    write(pen, `Prize Path: ${describeSearch(board, analysis)}`, gap, 44, 26, '#ffffff', 'left');
    [...paths, ...heatMaps, chart].forEach(({ title, detail, paint }, index) => {
      pen.save();
      pen.translate(
        gap + (index % 4) * panelWidth,
        top + Math.floor(index / 4) * panelHeight + captionHeight,
      );
      write(pen, title, 0, -42, 19, colours.trail, 'left');
      write(pen, detail, 0, -18, 15, '#b9c2d8', 'left');
      paint(pen);
      pen.restore();
    });
  });
}

async function pngOf(picture: Picture): Promise<Uint8Array<ArrayBuffer>> {
  const blob = await new Promise<Blob | null>((resolve) => picture.toBlob(resolve));
  if (!blob) throw new UserError('too-large', 'There is not enough memory to draw the picture.');
  return blob.bytes();
}

async function save(name: string, content: string | Uint8Array<ArrayBuffer>): Promise<void> {
  const extension = name.slice(name.lastIndexOf('.') + 1);
  const filters = [{ name: extension.toUpperCase(), extensions: [extension] }];
  const path = await request('desktop:export', { title: 'Export', defaultPath: name, filters, content });
  if (path) showToast(`Saved ${path}`);
}

export function exportMenu(board: Board, analysis: Analysis, selection: Selection): MenuItem[] {
  return [
    {
      label: 'Paths, heat maps and chart',
      hint: 'PNG',
      run: async () => save('prize-path.png', await pngOf(paintSheet(board, analysis, selection))),
    },
    '-',
    {
      label: 'Best paths with their ties',
      hint: 'CSV',
      run: () => save('prize-path-paths.csv', pathsCsv(board, analysis)),
    },
    {
      label: 'Paths against points',
      hint: 'CSV',
      run: () => save('prize-path-points.csv', histogramCsv(analysis)),
    },
    { label: 'Cell usage', hint: 'CSV', run: () => save('prize-path-usage.csv', usageCsv(board, analysis)) },
    '-',
    {
      label: 'The board as text',
      hint: 'TXT',
      run: () => save('prize-path-board.txt', `${boardRows(board).join('\n')}\n`),
    },
  ];
}
