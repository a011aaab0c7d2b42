import './analyse.css';
import { Ban, Dices, Download, Eraser, Footprints, MapPin, RouteOff, TriangleAlert } from 'lucide-react';
import { useEffect, useState } from 'react';
import {
  type Board,
  dealBoard,
  describeCell,
  isStandard,
  limits,
  resized,
  rowCount,
  withPrize,
} from '@shared/games/prize-path/board';
import { type Analysis, cellUsage, objectiveNames } from '@shared/games/prize-path/search';
import { createRandom } from '@shared/games/random';
import { plural } from '@shared/text/format';
import { freshSeed } from '../../../arcade/seeds';
import { Button, IconButton } from '../../../ui/Button';
import { ProgressBar } from '../../../ui/ProgressBar';
import { Select } from '../../../ui/fields';
import { showMenu } from '../../../ui/menu';
import { EmptyState, Loading } from '../../../ui/states';
import { CellGrid } from '../../puzzles/CellGrid';
import { ActionButton } from '../../puzzles/actions';
import { EditableBoard } from '../EditableBoard';
import { Figure } from '../Figure';
import { formatShare, heatGradient, paintHeatMap } from '../figures';
import { Findings } from './Findings';
import { type Selection, describeHeatMap, exportMenu } from './export';
import { cancelSearch, search, setBoard, undoEdit, useWorkbench } from './workbench';

function Count(props: { label: string; value: number; most: number; onChange: (value: number) => void }) {
  const choices = Array.from({ length: props.most }, (_, index) => [index + 1, String(index + 1)] as const);
  return (
    <label className="prize-count">
      {props.label}
      <Select value={props.value} options={choices} onChange={props.onChange} />
    </label>
  );
}

function HeatMap({ board, analysis, score }: { board: Board; analysis: Analysis; score?: number }) {
  const usage = cellUsage(analysis, score);
  const pathCount = score === undefined ? analysis.pathCount : (analysis.histogram[score] ?? 0);
  const [columns, rows] = [board.columns, rowCount(board)];
  return (
    <figure>
      <figcaption>
        Cell usage <small>{describeHeatMap(analysis, score)}</small>
      </figcaption>
      <Figure
        columns={columns}
        rows={rows}
        paint={(pen, size) => paintHeatMap(pen, size, board, usage, pathCount)}
      >
        <CellGrid
          label="Cell usage"
          columns={columns}
          rows={rows}
          cell={(cell) => {
            const label = `${describeCell(board, cell)}: ${cell === board.start ? 'start' : plural(usage[cell] ?? 0, 'path')}`;
            return { 'aria-label': label, title: label, 'aria-disabled': true };
          }}
        />
      </Figure>
      <p className="prize-legend">
        0% <i style={{ background: heatGradient }} /> {formatShare(Math.max(...usage), pathCount)} of paths
      </p>
    </figure>
  );
}

/** What stands in for the findings while there are none. */
function Waiting() {
  const { board, result, fraction, problem } = useWorkbench();
  if (problem?.isCancel)
    return (
      <EmptyState
        icon={Ban}
        title="The search was cancelled"
        actions={<Button onClick={() => void search()}>Search again</Button>}
      />
    );
  if (problem) {
    return (
      <EmptyState icon={TriangleAlert} title="Cannot analyse this board">
        <p role="alert">{problem.message}</p>
      </EmptyState>
    );
  }
  if (result?.board === board) {
    return (
      <EmptyState icon={RouteOff} title="No complete path">
        Every way ends before {plural(board.steps, 'move')}. Choose fewer moves or a larger board.
      </EmptyState>
    );
  }
  if (fraction === undefined) return <Loading>Searching…</Loading>;
  return (
    <div className="state prize-progress">
      <h2>Searching every path: {Math.floor(fraction * 100)}%</h2>
      <ProgressBar label="Search" fraction={fraction} />
      <Button onClick={cancelSearch}>Cancel</Button>
    </div>
  );
}

export function Analyse({ onPlay }: { onPlay: (board: Board) => void }) {
  const { board, earlierBoards, result } = useWorkbench();
  const [chosen, setChosen] = useState<Selection>({ objective: 'most', tie: 0 });
  const [isMovingStart, setIsMovingStart] = useState(false);
  useEffect(() => {
    const now = useWorkbench.getState();
    if (now.result?.board !== now.board) void search();
  }, []);

  // The figures of the board before an edit stay up until the new ones arrive, unless its shape has changed.
  const shapeOf = ({ columns, prizes, start, steps }: Board) => [columns, prizes.length, start, steps].join();
  const shown =
    result && result.analysis.pathCount > 0 && shapeOf(result.board) === shapeOf(board) ? result : undefined;
  const paths = shown?.analysis.best[chosen.objective].paths ?? [];
  const selection = {
    objective: chosen.objective,
    tie: chosen.tie < paths.length ? chosen.tie : 0,
    score: shown?.analysis.histogram[chosen.score ?? -1] ? chosen.score : undefined,
  };

  return (
    <>
      <div className="toolbar prize-toolbar">
        <Count
          label="Rows"
          value={rowCount(board)}
          most={limits.side}
          onChange={(rows) => setBoard(resized(board, board.columns, rows))}
        />
        <Count
          label="Columns"
          value={board.columns}
          most={limits.side}
          onChange={(columns) => setBoard(resized(board, columns, rowCount(board)))}
        />
        <Count
          label="Moves"
          value={board.steps}
          most={limits.steps}
          onChange={(steps) => setBoard({ ...board, steps })}
        />
        <IconButton
          label="Move the start"
          title="Move the start (S on a cell)"
          icon={MapPin}
          aria-pressed={isMovingStart}
          onClick={() => setIsMovingStart(!isMovingStart)}
        />
        <IconButton
          label="Deal a standard board"
          icon={Dices}
          onClick={() => setBoard(dealBoard(createRandom(freshSeed())))}
        />
        <IconButton
          label="Remove every prize"
          icon={Eraser}
          onClick={() => setBoard({ ...board, prizes: board.prizes.map(() => 0) })}
        />
        <ActionButton action="undo" run={earlierBoards.length > 0 ? undoEdit : undefined} />
        <span className="spacer" />
        <Button
          icon={Footprints}
          disabled={!isStandard(board)}
          title={isStandard(board) ? undefined : 'Play needs 9 rows, 7 columns and 15 moves from the centre'}
          onClick={() => onPlay(board)}
        >
          Play this board
        </Button>
        <Button
          icon={Download}
          aria-haspopup="menu"
          disabled={!shown}
          onClick={(event) =>
            shown &&
            void showMenu('Export', exportMenu(shown.board, shown.analysis, selection), event.currentTarget)
          }
        >
          Export
        </Button>
      </div>
      <div className="puzzle">
        <div className="prize-figures">
          <figure>
            <figcaption>
              {shown ? objectiveNames[selection.objective] : 'Board'}
              <small>{isMovingStart ? 'click the new start' : 'click a cell to change it'}</small>
            </figcaption>
            <EditableBoard
              label="Board"
              board={board}
              path={paths[selection.tie]}
              isMovingStart={isMovingStart}
              onPrize={(cell, prize) => setBoard(withPrize(board, cell, prize))}
              onStart={(start) => {
                setBoard({ ...board, start });
                setIsMovingStart(false);
              }}
            />
            <p className="prize-legend">0 to 3 set a prize, S the start</p>
          </figure>
          {shown && <HeatMap {...shown} score={selection.score} />}
        </div>
        <section
          className="puzzle-panel prize-findings"
          aria-label="Findings"
          aria-busy={shown && shown.board !== board}
        >
          {shown ? <Findings {...shown} selection={selection} onSelect={setChosen} /> : <Waiting />}
        </section>
      </div>
    </>
  );
}
