import { type Gradebook, type Student, type Subject, kindLabels } from '../gradebook';
import { averageLabel, scaleFacts } from '../scales';
import { type Summary, gradesOf, summariseStudent } from '../statistics';
import { type Cell, type Row, type Sheet, banner, cell, fitted, gap, gradeCell, labelled } from './sheet';

/** "A 50% (2)" for each letter that occurs. */
function letterShares({ scale }: Gradebook, { counts, scored }: Summary): string {
  return scale.bands
    .flatMap(({ letter }, at) =>
      counts[at] ? `${letter} ${Math.round((100 * counts[at]) / scored)}% (${counts[at]})` : [],
    )
    .join(', ');
}

export function transcriptSheet(book: Gradebook, student: Student, date: string): Sheet {
  const { subjects, scale } = book;
  const widths = [5, 41, 17, 8, 9, 8, 16];
  const summary = summariseStudent(book, student);
  const grades = gradesOf(book, student);
  const subjectLine = ({ name, kind, hours }: Subject, at: number): Row => {
    const grade = grades[at];
    const band = grade?.type === 'scored' ? grade.band : undefined;
    const outcome = grade?.type === 'pass-fail' ? (grade.passed ? 'Passed' : 'Failed') : null;
    return fitted(
      [
        cell(at + 1, 'grade'),
        cell(name, 'text'),
        cell(kindLabels[kind], 'text'),
        cell(hours, 'grade'),
        gradeCell(student.grades[at] ?? '', grade),
        cell(band?.letter, 'grade'),
        cell(band?.word ?? outcome, 'text'),
      ],
      widths,
    );
  };
  const totalLine = (label: string, values: (Cell['value'] | undefined)[]): Row =>
    fitted(
      [
        cell(label, 'totalLabel', 3),
        cell(values[0], 'total'),
        cell(values[1], 'totalAverage'),
        cell(values[2], 'total'),
        cell(values[3], 'totalLabel'),
      ],
      widths,
    );
  const weighting = book.averaging === 'weighted' ? ', weighted by hours' : '';
  const legend = scale.bands.map(({ letter, from }) => `${letter} from ${from}`).join(', ');
  const captions = (...texts: string[]) =>
    texts.filter(Boolean).map((text) => banner(text, 'caption', widths));
  return {
    footer: student.name,
    widths,
    titles: [
      banner(book.title || 'Transcript', 'title', widths),
      banner(student.name, 'subtitle', widths),
      ...captions(labelled({ ID: student.id, Group: book.group, Term: book.term })),
      gap(6),
    ],
    header: [
      {
        cells: ['No.', 'Subject', 'Kind', 'Hours', 'Grade', 'Letter', 'Result'].map((label) =>
          cell(label, 'heading'),
        ),
        heightPoints: 20,
      },
    ],
    body: [
      ...subjects.map(subjectLine),
      totalLine(averageLabel(scale) + weighting, [
        null,
        summary.average,
        summary.band?.letter,
        summary.band?.word,
      ]),
      totalLine('Total hours', [summary.hours || null]),
    ],
    closing: [
      gap(6),
      ...captions(
        labelled({ Letters: letterShares(book, summary) }),
        `Scale, ${scaleFacts[scale.id].label}: ${legend}`,
      ),
      {
        cells: [
          cell(labelled({ Date: date }), 'plain', 2),
          cell('Signature', 'plainRight'),
          cell(null, 'signature', 4),
        ],
        heightPoints: 40,
      },
    ],
    leadingColumns: 0,
    pagesWide: 1,
    isLandscape: false,
  };
}
