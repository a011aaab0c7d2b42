import { type Gradebook, limits } from '@shared/grades/gradebook';
import { averageLabel } from '@shared/grades/rules';
import { type Scale, factsOf, reaches } from '@shared/grades/scales';
import {
  type StudentSummary,
  type Summary,
  formatAverage,
  summariseStudent,
  summariseSubject,
} from '@shared/grades/statistics';
import { Field, TextInput } from '../ui/fields';
import { describeSubject } from './GridEdges';
import { change, useEditor } from './editor';

function Figures({
  summary,
  label: heading,
  extra,
}: {
  summary: Summary;
  label: string;
  extra: Record<string, number | string>;
}) {
  const figures = {
    [heading]: formatAverage(summary.average) || '–',
    ...extra,
    Failed: summary.failed,
  };
  return (
    <dl className="grades-figures">
      {Object.entries(figures).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A bar for each letter. A scale with many letters lists only those that occur. */
function Distribution({ summary, scale, label }: { summary: Summary; scale: Scale; label: string }) {
  const { counts, scored } = summary;
  if (scored === 0) return null;
  const tallest = Math.max(...counts);
  return (
    <table className="grades-chart" aria-label={label}>
      <tbody>
        {scale.bands.map(({ letter, word, from }, at) => {
          const count = counts[at] ?? 0;
          if (count === 0 && scale.bands.length > 7) return null;
          return (
            <tr
              key={letter}
              title={`${letter}: ${word}, ${factsOf(scale).isLowerBetter ? 'up to' : 'from'} ${from}`}
            >
              <th scope="row">{letter}</th>
              <td className="grades-bar" aria-hidden>
                <div
                  data-failing={!reaches(scale, from, scale.passFrom) || undefined}
                  style={{ width: `${(100 * count) / tallest}%` }}
                />
              </td>
              <td>{count}</td>
              <td className="muted">{Math.round((100 * count) / scored)}%</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function studentFigures(
  { subjects }: Gradebook,
  { points, absences, hours }: StudentSummary,
): Record<string, number | string> {
  if (points) return { Points: `${points.earned}/${points.possible}` };
  return subjects.some(({ kind }) => kind === 'lesson') ? { Absences: absences } : { Hours: hours };
}

/** The figures of the student and the subject that the active cell belongs to. */
export function Details() {
  const book = useEditor((state) => state.book);
  const { row, column } = useEditor((state) => state.cursor);
  const { scale } = book;
  const [student, subject] = [book.students[row], book.subjects[column - 1]];
  const ofStudent = student && summariseStudent(book, student);
  const ofSubject = subject && summariseSubject(book, column - 1);
  return (
    <div className="grades-details" role="region" aria-label="Details" tabIndex={0}>
      <section>
        <h2>{student?.name || 'Student'}</h2>
        {student && ofStudent ? (
          <>
            {ofStudent.band && (
              <p className="muted">
                {ofStudent.band.letter} · {ofStudent.band.word}
              </p>
            )}
            <Figures summary={ofStudent} label={averageLabel(book)} extra={studentFigures(book, ofStudent)} />
            <Distribution summary={ofStudent} scale={scale} label="The student’s share of each letter" />
            <Field label="Student ID" className="grades-inline-field">
              <TextInput
                value={student.id}
                maxLength={limits.characters}
                onChange={(id) =>
                  change(
                    (old) => ({ ...old, students: old.students.with(row, { ...student, id }) }),
                    `id-${row}`,
                  )
                }
              />
            </Field>
          </>
        ) : (
          <p className="muted">
            Type a name in the last row, or paste a list or a whole table from a spreadsheet.
          </p>
        )}
      </section>
      <section>
        <h2>{subject?.name ?? 'Subject'}</h2>
        {subject && ofSubject ? (
          <>
            <p className="muted">{describeSubject(subject)}</p>
            <Figures summary={ofSubject} label="Average" extra={{ Passed: ofSubject.passed }} />
            <Distribution summary={ofSubject} scale={scale} label="Distribution of the subject’s grades" />
          </>
        ) : (
          <p className="muted">Go to a grade to see how the group did in its subject.</p>
        )}
      </section>
    </div>
  );
}
