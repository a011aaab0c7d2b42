import type { Gradebook, Student, Subject } from '../gradebook';
import { averageLabel, describeRule, isUnscaled } from '../rules';
import {
  type StudentSummary,
  gradesOf,
  groupAverage,
  summariseStudent,
  summariseSubject,
} from '../statistics';
import { captions, scaleName, schoolLine, subjectName, weightText } from './lines';
import { pageSize, pixelsPerDigit, pixelsPerInch } from './page-setup';
import {
  type Cell,
  type Setting,
  type Sheet,
  banner,
  cell,
  fitted,
  gap,
  gradeCell,
  heightOf,
  labelled,
  lineCount,
  lineHeightPoints,
  maxRowPoints,
  sum,
  textWidth,
} from './sheet';
import type { StyleName } from './styles';
import type { Label } from './translations';

/** In digit widths. Wider than this, a page would print below about 7 points. */
const widestPage = { portrait: 130, landscape: 205 } as const;
/** About how many letters a line of an upright heading holds. */
const uprightLetters = 25;
const shortKinds = {
  exam: 'Exam',
  credit: 'Credit',
  final: 'Final',
  lesson: 'Lesson',
  term: 'Term mark',
} as const;
/** A summary that would spill a few rows onto a second page is shrunk, down to this share of its size. */
const smallestUnasked = 0.75;

const longestWord = (text: string) => Math.max(...text.split(' ').map((word) => 1.15 * textWidth(word) + 1));

/** Subjects' names stay level while they fit across a page, and are turned upright when they do not. */
function subjectColumns(names: readonly string[], room: number) {
  const level = names.map((name) =>
    Math.ceil(Math.min(22, Math.max(9, textWidth(name) / 4, longestWord(name)))),
  );
  if (sum(level) <= room) {
    const lines = names.map((name, at) => lineCount(name, (level[at] ?? 1) / 1.1));
    return { isUpright: false, widths: level, heightPoints: Math.max(2, ...lines) * lineHeightPoints + 8 };
  }
  const letters = Math.min(uprightLetters, Math.max(10, ...names.map(textWidth)));
  const widths = names.map((name) => Math.ceil(Math.max(6, 2.1 * lineCount(name, letters) + 1)));
  return { isUpright: true, widths, heightPoints: letters * 5.6 + 10 };
}

/** The columns after the subjects. One with nothing to say about anybody is left out. */
function resultColumns(book: Gradebook, { say, number }: Setting) {
  const summaries = book.students.map((student) => summariseStudent(book, student));
  const column = (
    label: Label,
    width: number,
    value: (summary: StudentSummary) => Cell['value'] | undefined,
  ) =>
    summaries.some(value)
      ? [{ label: say(label), width, cellOf: (summary: StudentSummary) => cell(value(summary), 'grade') }]
      : [];
  const hasHours = summaries.some(({ hours }) => hours);
  const earned = {
    label: say('Hours earned'),
    width: 8,
    cellOf: ({ hours, hoursEarned }: StudentSummary) => cell(hours ? hoursEarned : null, 'grade'),
  };
  return [
    {
      label: say(averageLabel(book)),
      width: 10,
      cellOf: ({ average, isPass }: StudentSummary) =>
        cell(average, isPass === false ? 'failedAverage' : 'average'),
    },
    ...column('Letter', 8, ({ band }) => band?.letter),
    ...column(
      'Points earned',
      12,
      ({ points }) => points && `${number(points.earned)} / ${number(points.possible)}`,
    ),
    ...column('Total hours', 8, ({ hours }) => hours || null),
    ...(hasHours ? [earned] : []),
    ...column('Failed subjects', 8, ({ failedSubjects }) => failedSubjects || null),
    ...(book.subjects.some(({ kind }) => kind === 'lesson')
      ? column('Absences', 8, ({ absences }) => absences || null)
      : []),
  ].map((found) => ({
    ...found,
    width: Math.ceil(Math.min(22, Math.max(found.width, longestWord(found.label)))),
  }));
}

function layOut(book: Gradebook, setting: Setting, isLandscape: boolean): Sheet {
  const { subjects, students, scale } = book;
  const { say } = setting;
  const hasIds = students.some(({ id }) => id);
  const nameWidth = Math.ceil(
    Math.min(32, Math.max(isLandscape ? 32 : 20, ...students.map(({ name }) => textWidth(name) + 2))),
  );
  const leading = hasIds ? [5, nameWidth, 12] : [5, nameWidth];
  const results = resultColumns(book, setting);
  const trailing = results.map(({ width }) => width);
  const room = widestPage[isLandscape ? 'landscape' : 'portrait'] - sum(leading);
  const names = subjects.map((subject) => subjectName(subject, setting));
  const middle = subjectColumns(names, room - sum(trailing));
  const widths = [...leading, ...middle.widths, ...trailing];
  const pagesWide = setting.fitsOnePage ? 1 : Math.ceil(sum([...middle.widths, ...trailing]) / room);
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
  const describe = (label: Label, value: (subject: Subject) => Cell['value'] | undefined) => {
    const cells = subjects.map((subject) => cell(value(subject), 'detail'));
    return cells.some((filled) => filled.value !== null)
      ? [line('detailLabel', [null, say(label)], cells)]
      : [];
  };
  const headings = line(
    'heading',
    [say('No.'), say('Student'), say('ID')],
    names.map((name) => cell(name, middle.isUpright ? 'uprightHeading' : 'heading')),
    results.map(({ label }) => cell(label, 'heading')),
  );
  const rule = describeRule(book);
  const facts = labelled(
    [say('Group'), book.group],
    [say('Term'), book.term],
    [say('Scale'), isUnscaled(book) ? '' : scaleName(scale, setting)],
    [say('Average'), rule ? say(rule) : ''],
  );
  const studentLine = (student: Student, place: number) => {
    const summary = summariseStudent(book, student);
    const grades = gradesOf(book, student);
    return line(
      'text',
      [place + 1, student.name, student.id],
      student.grades.map((text, at) => gradeCell(text, grades[at])),
      results.map(({ cellOf }) => cellOf(summary)),
    );
  };
  const averages = subjects.map((_, at) => cell(summariseSubject(book, at).average, 'subjectAverage'));
  const hasFailures = students.some((student) => summariseStudent(book, student).failed > 0);
  const signing = labelled([say('Date'), setting.date(setting.dateText)], [say('Signature'), '_'.repeat(24)]);
  return {
    footer: book.group || say('Summary'),
    widths,
    titles: [
      banner(book.title || say('Grade report'), 'title', titleWidths),
      ...captions(titleWidths, schoolLine(setting), facts),
      gap(6),
    ],
    header: [
      { ...headings, heightPoints: Math.min(maxRowPoints, middle.heightPoints) },
      ...describe('Hours', ({ hours }) => hours),
      ...describe('Out of', ({ max }) => max),
      ...describe('Weight', (subject) => weightText(subject, setting)),
      ...describe('Kind', ({ kind }) => say(shortKinds[kind])),
    ],
    body: [
      ...students.map(studentLine),
      line('totalLabel', [null, say('Average')], averages, [cell(groupAverage(book), 'totalAverage')]),
    ],
    closing: [
      ...captions(titleWidths, hasFailures ? `* ${say('A failing grade is bold and underlined')}` : ''),
      gap(16),
      ...captions(titleWidths, signing),
    ],
    leadingColumns: leading.length,
    pagesWide,
    isLandscape,
    isOnePage: setting.fitsOnePage ?? false,
    language: setting.language,
    pageLabel: say('Page'),
  };
}

export function summarySheet(book: Gradebook, setting: Setting): Sheet {
  const { orientation = 'auto', paper } = setting;
  const first = layOut(book, setting, orientation === 'landscape');
  const isTooWide = orientation === 'auto' && sum(first.widths) > widestPage.portrait;
  const sheet = isTooWide ? layOut(book, setting, true) : first;
  const { innerWidth, innerHeight } = pageSize(paper, sheet.isLandscape);
  const acrossScale = Math.min(1, innerWidth / (sum(sheet.widths) * pixelsPerDigit));
  const downScale = (innerHeight * 72) / pixelsPerInch / heightOf(sheet);
  const nearlyFits = sheet.pagesWide === 1 && downScale >= Math.min(acrossScale, smallestUnasked);
  return nearlyFits ? { ...sheet, isOnePage: true } : sheet;
}
