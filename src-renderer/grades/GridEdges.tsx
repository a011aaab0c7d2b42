// The grid's row of headings and its row of averages.
import { ChevronDown } from 'lucide-react';
import { type MouseEvent, memo, useMemo } from 'react';
import { type Gradebook, type Subject, kindLabels } from '@shared/grades/gradebook';
import { averageLabel } from '@shared/grades/rules';
import { formatAverage, groupAverage, summariseSubject } from '@shared/grades/statistics';
import { commandItems } from '../commands/menus';
import { showMenu } from '../ui/menu';
import { SummaryCells, placeColumn } from './GridRow';
import { select } from './editor';
import { focusGrid, sort } from './grid-actions';

interface EdgeProps {
  book: Gradebook;
  columns: readonly number[];
}

export function describeSubject({ hours, kind, max, weight }: Subject): string {
  const figures = [
    max !== undefined && (weight === undefined ? `out of ${max}` : `/${max}`),
    weight !== undefined && `${weight}%`,
    hours !== null && `${hours} h`,
  ].filter(Boolean);
  const label =
    kind === 'credit' ? 'Credit' : kind === 'final' && figures.length > 0 ? 'Final' : kindLabels[kind];
  const isImplied = kind === 'exam' && (max ?? weight) !== undefined;
  return [...figures, ...(isImplied ? [] : [label])].join(' · ');
}

const shortRules = {
  plain: undefined,
  weighted: 'by hours',
  points: 'by points',
  weights: 'by weights',
  total: 'points',
  platform: 'platform’s',
} as const;

function Heading({
  book,
  column,
  label,
  detail,
}: {
  book: Gradebook;
  column: number | 'average';
  label: string;
  detail?: string;
}) {
  function showColumnMenu(event: MouseEvent) {
    if (column !== 'average') select({ row: 0, column }, { row: book.students.length - 1, column });
    focusGrid();
    const [up, down] =
      column === 0 ? ['Sort A to Z', 'Sort Z to A'] : ['Sort lowest first', 'Sort highest first'];
    const items = [
      { label: up, run: () => sort(column, false) },
      { label: down, run: () => sort(column, true) },
      ...commandItems(
        column === 'average'
          ? ['-', 'grades.scale']
          : column > 0
            ? ['-', 'grades.subjects', 'grades.delete-subjects']
            : [],
      ),
    ];
    void showMenu(label, items, event.currentTarget);
  }
  return (
    <button
      type="button"
      className="grades-heading"
      tabIndex={-1}
      title={label}
      aria-haspopup="menu"
      onClick={showColumnMenu}
      onContextMenu={showColumnMenu}
    >
      <span className="grades-heading-name">{label}</span>
      <span className="grades-heading-detail truncate">{detail}</span>
      <ChevronDown size={12} aria-hidden />
    </button>
  );
}

export const HeaderRow = memo(function HeaderRow({ book, columns, active }: EdgeProps & { active: number }) {
  const weighting = shortRules[book.averaging];
  return (
    <div className="grades-row grades-header" role="row" aria-rowindex={1}>
      <div className="grades-name" role="columnheader" aria-colindex={1}>
        <Heading book={book} column={0} label="Student" />
      </div>
      {columns.map((column) => {
        const subject = book.subjects[column - 1];
        return (
          <div
            key={column}
            className="grades-cell"
            role="columnheader"
            aria-colindex={column + 1}
            data-current={column === active || undefined}
            style={placeColumn(column)}
          >
            {subject && (
              <Heading book={book} column={column} label={subject.name} detail={describeSubject(subject)} />
            )}
          </div>
        );
      })}
      <SummaryCells
        book={book}
        isHeader
        values={[
          <Heading
            key="average"
            book={book}
            column="average"
            label={averageLabel(book)}
            detail={weighting}
          />,
          'Letter',
          'Hours',
        ]}
      />
    </div>
  );
});

export const AveragesRow = memo(function AveragesRow({ book, columns }: EdgeProps) {
  const overall = useMemo(() => groupAverage(book), [book]);
  return (
    <div className="grades-row grades-averages" role="row" aria-rowindex={book.students.length + 3}>
      <div className="grades-name" role="rowheader" aria-colindex={1}>
        {averageLabel(book) === 'GPA' ? 'GPA' : 'Average'}
      </div>
      {columns.map((column) => (
        <div
          key={column}
          className="grades-cell"
          role="gridcell"
          aria-colindex={column + 1}
          style={placeColumn(column)}
        >
          {formatAverage(summariseSubject(book, column - 1).average)}
        </div>
      ))}
      <SummaryCells book={book} values={[formatAverage(overall), '', '']} />
    </div>
  );
});
