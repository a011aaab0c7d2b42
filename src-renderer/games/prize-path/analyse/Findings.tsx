import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type Board, scoreOf } from '@shared/games/prize-path/board';
import {
  type Analysis,
  maxTiesKept,
  objectiveNames,
  objectives,
  scoreRange,
} from '@shared/games/prize-path/search';
import { formatCount, plural } from '@shared/text/format';
import { IconButton } from '../../../ui/Button';
import { cssVariables } from '../../puzzles/CellGrid';
import type { Selection } from './export';

const explanations = {
  most: 'The most points',
  least: 'The fewest points',
  priority3: 'The most prizes of 3, then of 2, then of 1',
  priority2: 'The most prizes of 2, then of 3, then of 1',
  priority1: 'The most prizes of 1, then of 3, then of 2',
  leastEmpty: 'The most prizes of any worth',
};

interface FindingsProps {
  readonly board: Board;
  readonly analysis: Analysis;
  readonly selection: Selection;
  readonly onSelect: (selection: Selection) => void;
}

export function Findings({ board, analysis, selection, onSelect }: FindingsProps) {
  const { paths, ties } = analysis.best[selection.objective];
  const stepTie = (step: number) =>
    onSelect({ ...selection, tie: (selection.tie + step + paths.length) % paths.length });
  const commonest = Math.max(...analysis.histogram);

  return (
    <>
      <fieldset className="prize-choices">
        <legend>
          Path <span>Ties</span> <span>Points</span>
        </legend>
        {objectives.map((objective) => {
          const best = analysis.best[objective];
          const isChosen = objective === selection.objective;
          const score = scoreOf(board, best.paths[isChosen ? selection.tie : 0] ?? '');
          return (
            <label key={objective} title={explanations[objective]}>
              <input
                type="radio"
                name="objective"
                aria-label={`${objectiveNames[objective]}: ${plural(score, 'point')}, ${plural(best.ties, 'path')}`}
                checked={isChosen}
                onChange={() => onSelect({ ...selection, objective, tie: 0 })}
              />
              {objectiveNames[objective]}
              <span className="muted">{formatCount(best.ties)}</span>
              <span>{score}</span>
            </label>
          );
        })}
      </fieldset>

      <div className="prize-ties">
        <IconButton label="Previous tie" icon={ChevronLeft} disabled={ties < 2} onClick={() => stepTie(-1)} />
        <p role="status" aria-label="Path shown">
          <span className="mono selectable">{paths[selection.tie]}</span>{' '}
          <span className="muted">
            {formatCount(selection.tie + 1)} of{' '}
            {ties > maxTiesKept && `the first ${formatCount(maxTiesKept)} of `}
            {formatCount(ties)}
          </span>
        </p>
        <IconButton label="Next tie" icon={ChevronRight} disabled={ties < 2} onClick={() => stepTie(1)} />
      </div>

      <fieldset className="prize-choices prize-chart">
        <legend>
          Points <span>Paths</span>
        </legend>
        {[[undefined, analysis.pathCount] as const, ...scoreRange(analysis).toReversed()].map(
          ([score, count]) => (
            <label key={score ?? 'all'} title="Show the heat map of these paths">
              <input
                type="radio"
                name="score"
                aria-label={`${score === undefined ? 'Any score' : plural(score, 'point')}: ${plural(count, 'path')}`}
                checked={score === selection.score}
                disabled={count === 0}
                onChange={() => onSelect({ ...selection, score })}
              />
              <b>{score ?? 'All'}</b>
              {score !== undefined && count > 0 && <i style={cssVariables({ share: count / commonest })} />}
              <span>{formatCount(count)}</span>
            </label>
          ),
        )}
      </fieldset>
    </>
  );
}
