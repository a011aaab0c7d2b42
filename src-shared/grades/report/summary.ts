import type { Gradebook, Student, Subject } from '../gradebook';
import { averageLabel, scaleFacts } from '../scales';
import { gradesOf, groupAverage, summariseStudent, summariseSubject } from '../statistics';
import type { StyleName } from './styles';
import {
  type Cell,
  type Sheet,
  banner,
  cell,
  fitted,
  gap,
  gradeCell,
  labelled,
  lineCount,
  lineHeightPoints,
  maxRowPoints,
  sum,
  textWidth,
} from './sheet';

/** In digit widths. Wider than this, a page would print below about 7 points. */
const widestPage = { portrait: 130, landscape: 205 } as const;
/** About how many letters a line of an upright heading holds. */
const uprightLetters = 25;
const shortKinds = { exam: 'Exam', credit: 'Credit', final: 'Final' } as const;

/** Subjects' names stay level while they fit across a page, and are turned upright when they do not. */
function subjectColumns(subjects: readonly Subject[], room: number) {
  const names = subjects.map(({ name }) => name);
  const level = names.map((name) =>
    Math.ceil(
      Math.min(
        22,
        Math.max(9, textWidth(name) / 4, ...name.split(' ').map((word) => 1.15 * textWidth(word) + 1)),
      ),
    ),
  );
  if (sum(level) <= room) {
    const lines = names.map((name, at) => lineCount(name, (level[at] ?? 1) / 1.1));
    return { isUpright: false, widths: level, heightPoints: Math.max(2, ...lines) * lineHeightPoints + 8 };
  }
  const letters = Math.min(uprightLetters, Math.max(10, ...names.map(textWidth)));
  const widths = names.map((name) => Math.ceil(Math.max(6, 2.1 * lineCount(name, letters) + 1)));
  return { isUpright: true, widths, heightPoints: letters * 5.6 + 10 };
}

export function summarySheet(book: Gradebook): Sheet {
  const { subjects, students, scale } = book;
  const hasIds = students.some(({ id }) => id);
  const leading = hasIds ? [5, 32, 12] : [5, 32];
  const trailing = [10, 8, 8];
  const room = widestPage.landscape - sum(leading);
  const middle = subjectColumns(subjects, room - sum(trailing));
  const widths = [...leading, ...middle.widths, ...trailing];
  const pagesWide = Math.ceil(sum([...middle.widths, ...trailing]) / room);
  const titleWidths = pagesWide > 1 ? leading : widths;
  const line = (style: StyleName, [number, name, id]: Cell['value'][], grades: Cell[], end: Cell[] = []) =>
    fitted(
      [
        cell(number, style === 'text' ? 'grade' : style),
        cell(name, style),
        ...(hasIds ? [cell(id, style)] : []),
        ...grades,
        ...trailing.map((_, at) => end[at] ?? cell(null, style)),
      ],
      widths,
    );
  const describe = (label: string, value: (subject: Subject) => Cell['value']) =>
    line(
      'detailLabel',
      [null, label],
      subjects.map((subject) => cell(value(subject), 'detail')),
    );
  const headings = line(
    'heading',
    ['No.', 'Student', 'ID'],
    subjects.map(({ name }) => cell(name, middle.isUpright ? 'uprightHeading' : 'heading')),
    [averageLabel(scale), 'Letter', 'Total hours'].map((label) => cell(label, 'heading')),
  );
  const facts = labelled({
    Group: book.group,
    Term: book.term,
    Scale: scaleFacts[scale.id].label,
    Average: book.averaging === 'weighted' ? 'weighted by hours' : '',
  });
  const studentLine = (student: Student, place: number) => {
    const { average, band, hours } = summariseStudent(book, student);
    const grades = gradesOf(book, student);
    return line(
      'text',
      [place + 1, student.name, student.id],
      student.grades.map((text, at) => gradeCell(text, grades[at])),
      [cell(average, 'average'), cell(band?.letter, 'grade'), cell(hours || null, 'grade')],
    );
  };
  const averages = subjects.map((_, at) => cell(summariseSubject(book, at).average, 'subjectAverage'));
  return {
    footer: book.group || 'Summary',
    widths,
    titles: [
      banner(book.title || 'Grade report', 'title', titleWidths),
      banner(facts, 'caption', titleWidths),
      gap(6),
    ],
    header: [
      { ...headings, heightPoints: Math.min(maxRowPoints, middle.heightPoints) },
      ...(subjects.some(({ hours }) => hours !== null) ? [describe('Hours', ({ hours }) => hours)] : []),
      describe('Kind', ({ kind }) => shortKinds[kind]),
    ],
    body: [
      ...students.map(studentLine),
      line('totalLabel', [null, 'Average'], averages, [cell(groupAverage(book), 'totalAverage')]),
    ],
    closing: [],
    leadingColumns: leading.length,
    pagesWide,
    isLandscape: sum(widths) > widestPage.portrait,
  };
}
