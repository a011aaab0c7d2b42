import { type ReactNode, memo } from 'react';
import { type Student, limits } from '@shared/grades/gradebook';
import { type Grading, gradeReader } from '@shared/grades/rules';
import { formatAverage, summariseStudent } from '@shared/grades/statistics';
import { commitTyping, useEditor } from './editor';

export const sizes = { row: 26, header: 58, name: 240, grade: 84, summary: 172 } as const;

/** A grade of this length always leaves room for its letter. */
const fittingCharacters = 5;

export const cellId = (row: number, column: number) => `grades-cell-${row}-${column}`;

/** Places the cell of a subject, whose column counts from 1. */
export const placeColumn = (column: number) => ({ left: sizes.name + (column - 1) * sizes.grade });

function CellField({ label }: { label: string }) {
  const typing = useEditor((state) => state.typing);
  if (!typing) return null;
  return (
    <input
      className="grades-field"
      aria-label={label}
      autoFocus
      maxLength={limits.characters}
      value={typing.text}
      onChange={(event) => useEditor.setState({ typing: { ...typing, text: event.target.value } })}
      onMouseDown={() => useEditor.setState({ typing: { ...typing, keepsArrows: true } })}
      // Switching to another app is not leaving the cell.
      onBlur={(event) => document.activeElement !== event.target && commitTyping()}
    />
  );
}

/** The three computed columns at the end of a row. */
export function SummaryCells(props: { book: Grading; isHeader?: boolean; values: readonly ReactNode[] }) {
  return (
    <div className="grades-summary" role="presentation">
      {props.values.map((value, at) => (
        <div
          key={at}
          role={props.isHeader ? 'columnheader' : 'gridcell'}
          aria-colindex={props.book.subjects.length + 2 + at}
        >
          {value}
        </div>
      ))}
    </div>
  );
}

interface RowProps {
  /** Not the gradebook itself, which changes with every edit and would redraw every row. */
  book: Grading;
  /** Unset in the row for adding one. */
  student?: Student;
  row: number;
  /** The subjects' columns to draw. */
  columns: readonly number[];
  /** The selected columns; both are -1 when the row is not selected. */
  left: number;
  right: number;
  /** -1 when the active cell is in another row. */
  active: number;
}

export const GridRow = memo(function GridRow({ book, student, row, columns, left, right, active }: RowProps) {
  const summary = student && summariseStudent(book, student);
  const tag = [student?.id, student?.group].filter(Boolean).join(' · ');
  const read = gradeReader(book);
  const common = (column: number) => ({
    id: cellId(row, column),
    'aria-colindex': column + 1,
    'aria-selected': column >= left && column <= right,
    'data-row': row,
    'data-column': column,
    'data-active': column === active || undefined,
  });
  return (
    <div
      className="grades-row"
      role="row"
      aria-rowindex={row + 2}
      style={{ top: sizes.header + row * sizes.row }}
    >
      <div className="grades-name" role="rowheader" {...common(0)} title={student?.name}>
        <span className="grades-number" aria-hidden>
          {student ? row + 1 : '+'}
        </span>
        <span className={student?.name ? 'truncate' : 'truncate muted'}>
          {student ? student.name || 'No name' : 'Add a student'}
        </span>
        {tag && <span className="grades-id truncate">{tag}</span>}
        {active === 0 && <CellField label="Student’s name" />}
      </div>
      {columns.map((column) => {
        const { name = '' } = book.subjects[column - 1] ?? {};
        const text = student?.grades[column - 1] ?? '';
        const grade = read(text, column - 1);
        const reason = grade.type === 'invalid' ? grade.reason : undefined;
        const hasFailed = 'passed' in grade && !grade.passed;
        const hint = 'passed' in grade && grade.score !== undefined;
        const isLong = text.length > fittingCharacters;
        return (
          <div
            key={column}
            className={`grades-cell ${grade.type}${hasFailed ? ' failed' : ''}${hint ? ' lettered' : ''}`}
            role="gridcell"
            style={placeColumn(column)}
            title={reason ?? (isLong ? text : undefined)}
            data-long={isLong || undefined}
            aria-invalid={reason ? true : undefined}
            {...common(column)}
          >
            {text}
            {hint && (
              <span className="grades-letter">
                {grade.type === 'scored' ? grade.band.letter : hasFailed ? '✗' : '✓'}
              </span>
            )}
            {column === active && <CellField label={`Grade in ${name}`} />}
          </div>
        );
      })}
      <SummaryCells
        book={book}
        values={[formatAverage(summary?.average ?? null), summary?.band?.letter, summary?.hours || '']}
      />
    </div>
  );
});
