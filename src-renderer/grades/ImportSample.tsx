// The first students of an import, as they were understood.
import { X } from 'lucide-react';
import type { Understood } from '@shared/grades/import/understand';
import { averageLabel, describeRule } from '@shared/grades/rules';
import { formatAverage, gradesOf, summariseStudent } from '@shared/grades/statistics';
import { plural } from '@shared/text/format';
import { IconButton } from '../ui/Button';
import { describeSubject } from './GridEdges';

const shown = { firstStudents: 60, lastStudents: 10, subjects: 30 } as const;

interface SampleProps {
  understood: Understood;
  /** Gets the sheet's rows that a student came from. */
  onLeaveOut: (rows: readonly number[]) => void;
}

export function ImportSample({ understood: { book, studentRows }, onLeaveOut }: SampleProps) {
  const subjects = book.subjects.slice(0, shown.subjects);
  // A row that is no student is most often at one end.
  const listed = [...book.students.entries()].filter(
    ([at]) => at < shown.firstStudents || at >= book.students.length - shown.lastStudents,
  );
  const rest = [
    book.students.length > listed.length && plural(book.students.length - listed.length, 'more student'),
    book.subjects.length > shown.subjects && plural(book.subjects.length - shown.subjects, 'more subject'),
  ].filter(Boolean);
  return (
    <div className="grades-sample" role="region" aria-label="What was understood" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th>Student</th>
            {subjects.map((subject) => (
              <th key={subject.name}>
                {subject.name}
                <div className="grades-heading-detail">{describeSubject(subject)}</div>
              </th>
            ))}
            <th className="grades-sample-result" title={describeRule(book)}>
              {averageLabel(book)}
            </th>
          </tr>
        </thead>
        <tbody>
          {listed.map(([row, student]) => {
            const { average, band } = summariseStudent(book, student);
            const rows = studentRows[row];
            return (
              <tr key={row}>
                <th scope="row">
                  {rows && (
                    <IconButton
                      label={`Leave out ${student.name || `row ${rows[0]}`}`}
                      icon={X}
                      onClick={() => onLeaveOut(rows)}
                    />
                  )}
                  {student.name}{' '}
                  <span className="muted">{[student.id, student.group].filter(Boolean).join(' · ')}</span>
                </th>
                {gradesOf(book, student)
                  .slice(0, shown.subjects)
                  .map(({ type }, at) => (
                    <td key={at} className={type}>
                      {student.grades[at]}
                    </td>
                  ))}
                <td className="grades-sample-result">
                  {formatAverage(average)} <span className="muted">{band?.letter}</span>
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {rest.length > 0 && <p className="muted">…and {rest.join(' and ')}.</p>}
    </div>
  );
}
