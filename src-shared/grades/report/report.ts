// The layout of a report, which the workbook, the preview and the PDF all draw.
import { type Grade, gradeValue } from '../grade';
import { type Gradebook, type Student, type Subject, kindLabels } from '../gradebook';
import { averageLabel, scaleFacts } from '../scales';
import { type Summary, gradesOf, groupAverage, summariseStudent, summariseSubject } from '../statistics';
import { type StyleName, styles } from './styles';

export interface ReportOptions {
  readonly paper: 'a4' | 'letter';
  /** As it is printed. */
  readonly date: string;
  /** Places in the gradebook. Without it, the whole group. */
  readonly students?: readonly number[];
  readonly parts: 'both' | 'summary' | 'transcripts';
}

export interface Cell {
  readonly value: string | number | null;
  readonly style: StyleName;
  /** How many columns it covers. */
  readonly span?: number;
}

export interface Row {
  readonly cells: readonly Cell[];
  readonly heightPoints: number;
}

export interface Sheet {
  /** At the foot of each page, so that a loose one can be put back. */
  readonly footer: string;
  /** In widths of a digit, as spreadsheets measure them. */
  readonly widths: readonly number[];
  readonly titles: readonly Row[];
  /** Frozen, and repeated on each page. */
  readonly header: readonly Row[];
  readonly body: readonly Row[];
  readonly closing: readonly Row[];
  /** Frozen, and repeated when the sheet is several pages wide. */
  readonly leadingColumns: number;
  readonly pagesWide: number;
  readonly isLandscape: boolean;
}

/** In digit widths. Wider than this, a page would print below about 7 points. */
const widestPage = { portrait: 130, landscape: 205 } as const;
/** About how many letters a line of an upright heading holds. */
const uprightLetters = 25;
const lineHeightPoints = 13;
const maxRowPoints = 400;
const shortKinds = { exam: 'Exam', credit: 'Credit', final: 'Final' } as const;

const cell = (value: Cell['value'] | undefined, style: StyleName, span?: number): Cell => ({
  value: value === '' ? null : (value ?? null),
  style,
  span,
});
const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);
const gap = (heightPoints: number): Row => ({ cells: [], heightPoints });

/** In digit widths, a little generously: capitals and Cyrillic are wider than digits, and CJK twice as wide. */
function textWidth(text: string): number {
  const count = (pattern: RegExp) => text.match(pattern)?.length ?? 0;
  return text.length + 0.35 * count(/\p{Lu}|[mw]/gu) + 0.12 * count(/[^ -~]/g) + count(/[\u2e80-\uffff]/g);
}

/** How many lines wrapped text takes. Spreadsheets do not all size rows on opening, so the report does. */
function lineCount(text: string, width: number): number {
  if (text.length * 2.5 < width) return 1;
  let [lines, used] = [1, -1];
  for (const word of text.split(' ').map(textWidth)) {
    if (used > 0 && used + 1 + word > width) [lines, used] = [lines + 1, -1];
    for (used += 1 + word; used > width; used -= width) lines++;
  }
  return lines;
}

/** A row as tall as its wrapped text. */
function fitted(cells: readonly Cell[], widths: readonly number[]): Row {
  let [column, lines] = [0, 1];
  for (const { value, style, span = 1 } of cells) {
    if (typeof value === 'string' && !styles[style].shrinks)
      lines = Math.max(lines, lineCount(value, sum(widths.slice(column, column + span))));
    column += span;
  }
  return { cells, heightPoints: Math.min(maxRowPoints, lines * lineHeightPoints + 3) };
}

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

function banner(text: string, style: 'title' | 'subtitle' | 'caption', widths: readonly number[]): Row {
  const size = { title: 1.6, subtitle: 1.3, caption: 1 }[style];
  const heightPoints = Math.min(
    maxRowPoints,
    lineCount(text, sum(widths) / size) * lineHeightPoints * size + 3,
  );
  return { cells: [cell(text, style, widths.length)], heightPoints };
}

function labelled(facts: Record<string, string>): string {
  return Object.entries(facts)
    .flatMap(([label, value]) => (value ? `${label}: ${value}` : []))
    .join(' · ');
}

function gradeCell(text: string, grade: Grade | undefined): Cell {
  const value = gradeValue(text);
  if (grade?.type === 'invalid') return cell(value, 'invalid');
  if (grade && 'passed' in grade && !grade.passed) return cell(value, 'failed');
  return cell(value, 'grade');
}

function summarySheet(book: Gradebook): Sheet {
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

/** "A 50% (2)" for each letter that occurs. */
function letterShares({ scale }: Gradebook, { counts, scored }: Summary): string {
  return scale.bands
    .flatMap(({ letter }, at) =>
      counts[at] ? `${letter} ${Math.round((100 * counts[at]) / scored)}% (${counts[at]})` : [],
    )
    .join(', ');
}

function transcriptSheet(book: Gradebook, student: Student, date: string): Sheet {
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

export interface PlannedSheet {
  readonly name: string;
  readonly build: () => Sheet;
}

/** Sheets are built one at a time, so a report of any size needs little memory. */
export function planReport(whole: Gradebook, { students, parts, date }: ReportOptions): PlannedSheet[] {
  const book = students ? { ...whole, students: students.flatMap((at) => whole.students[at] ?? []) } : whole;
  const transcripts = book.students.map((student) => ({
    name: student.name || 'Student',
    build: () => transcriptSheet(book, student, date),
  }));
  return [
    ...(parts === 'transcripts' ? [] : [{ name: 'Summary', build: () => summarySheet(book) }]),
    ...(parts === 'summary' ? [] : transcripts),
  ];
}
