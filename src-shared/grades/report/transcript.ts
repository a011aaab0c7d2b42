import { type Gradebook, type Student, type Subject, kindLabels } from '../gradebook';
import { averageLabel, describeRule, isInPercent, isUnscaled } from '../rules';
import { factsOf, percentageFor } from '../scales';
import { type Summary, gradesOf, summariseStudent } from '../statistics';
import { captions, scaleName, schoolLine, subjectName, weightText } from './lines';
import {
  type Cell,
  type Setting,
  type Sheet,
  banner,
  cell,
  fitted,
  gap,
  gradeCell,
  labelled,
  sum,
} from './sheet';
import type { Label } from './translations';

/** "A 50% (2)" for each letter that occurs. */
function letterShares({ scale }: Gradebook, { counts, scored }: Summary): string {
  return scale.bands
    .flatMap(({ letter }, at) =>
      counts[at] ? `${letter} ${Math.round((100 * counts[at]) / scored)}% (${counts[at]})` : [],
    )
    .join(', ');
}

function legend(book: Gradebook, setting: Setting): string {
  if (isUnscaled(book)) return '';
  const { scale } = book;
  const { say, number } = setting;
  const isPercentage = isInPercent(book);
  const limit = say(factsOf(scale).isLowerBetter && !isPercentage ? 'up to' : 'from');
  const bands = scale.bands.map(
    ({ letter, from }) =>
      `${letter} ${limit} ${isPercentage ? `${number(percentageFor(scale, from))}%` : number(from)}`,
  );
  return `${say('Scale')}, ${scaleName(scale, setting)}: ${bands.join(setting.language === 'en' ? ', ' : '; ')}`;
}

interface Column {
  readonly label: Label;
  readonly width: number;
  readonly cells: readonly Cell[];
}

/** In digit widths. The subjects' names take what the other columns leave. */
const pageWidth = 104;

export function transcriptSheet(book: Gradebook, student: Student, setting: Setting): Sheet {
  const { subjects } = book;
  const { say, sayIfKnown } = setting;
  const summary = summariseStudent(book, student);
  const grades = gradesOf(book, student);
  const column = (label: Label, width: number, cellOf: (subject: Subject, at: number) => Cell): Column => ({
    label,
    width: Math.ceil(Math.min(18, Math.max(width, 1.2 * say(label).length + 2))),
    cells: subjects.map(cellOf),
  });
  const unlessEmpty = (found: Column) => (found.cells.some(({ value }) => value !== null) ? [found] : []);
  const bandAt = (at: number) => (grades[at]?.type === 'scored' ? grades[at].band : undefined);
  const outcomeAt = (at: number) =>
    grades[at]?.type === 'pass-fail' ? say(grades[at].passed ? 'Passed' : 'Failed') : '';
  const figures = [
    ...unlessEmpty(column('Hours', 8, ({ hours }) => cell(hours, 'grade'))),
    ...unlessEmpty(column('Weight', 8, (subject) => cell(weightText(subject, setting), 'grade'))),
    column('Grade', 9, (_, at) => gradeCell(student.grades[at] ?? '', grades[at])),
    ...unlessEmpty(column('Out of', 8, ({ max }) => cell(max, 'grade'))),
    ...unlessEmpty(column('Letter', 8, (_, at) => cell(bandAt(at)?.letter, 'grade'))),
    ...unlessEmpty(
      column('Result', 16, (_, at) => cell(sayIfKnown(bandAt(at)?.word ?? '') || outcomeAt(at), 'text')),
    ),
  ];
  const numbers = column('No.', 5, (_, at) => cell(at + 1, 'grade'));
  const kinds = column('Kind', 17, ({ kind }) => cell(say(kindLabels[kind]), 'text'));
  const nameWidth = Math.max(28, pageWidth - sum([numbers, kinds, ...figures].map(({ width }) => width)));
  const names = column('Subject', 0, (subject) => cell(subjectName(subject, setting), 'text'));
  const columns = [numbers, { ...names, width: nameWidth }, kinds, ...figures];
  const widths = columns.map(({ width }) => width);
  const totalLine = (text: string, values: Partial<Record<Label, Cell>>) =>
    fitted(
      [cell(text, 'totalLabel', 3), ...figures.map(({ label }) => values[label] ?? cell(null, 'total'))],
      widths,
    );
  const total = (value: Cell['value'] | undefined) => cell(value, 'total');
  const count = (label: Label, value: number) =>
    value > 0 ? [totalLine(say(label), { Grade: total(value) })] : [];
  const { points, band, hours } = summary;
  const rule = describeRule(book);
  return {
    footer: student.name,
    widths,
    titles: [
      banner(book.title || say('Transcript'), 'title', widths),
      banner(student.name, 'subtitle', widths),
      ...captions(
        widths,
        schoolLine(setting),
        labelled([say('ID'), student.id], [say('Group'), book.group], [say('Term'), book.term]),
      ),
      gap(6),
    ],
    header: [
      fitted(
        columns.map(({ label }) => cell(say(label), 'heading')),
        widths,
      ),
    ].map((row) => ({
      ...row,
      heightPoints: row.heightPoints + 4,
    })),
    body: [
      ...subjects.map((_, at) =>
        fitted(
          columns.flatMap(({ cells }) => cells[at] ?? []),
          widths,
        ),
      ),
      ...(points
        ? [totalLine(say('Points earned'), { Grade: total(points.earned), 'Out of': total(points.possible) })]
        : []),
      totalLine(say(averageLabel(book)) + (rule ? ` (${say(rule)})` : ''), {
        Grade: cell(summary.average, summary.isPass === false ? 'failedAverage' : 'totalAverage'),
        Letter: total(band?.letter),
        Result: cell(sayIfKnown(band?.word ?? ''), 'totalLabel'),
      }),
      ...(hours > 0
        ? [
            totalLine(say('Total hours'), { Hours: total(hours) }),
            totalLine(say('Hours earned'), { Hours: total(summary.hoursEarned) }),
          ]
        : []),
      ...count('Failed subjects', summary.failedSubjects),
      ...(subjects.some(({ kind }) => kind === 'lesson') ? count('Absences', summary.absences) : []),
    ],
    closing: [
      gap(6),
      ...captions(widths, labelled([say('Letters'), letterShares(book, summary)]), legend(book, setting)),
      {
        cells: [
          cell(labelled([say('Date'), setting.date(setting.dateText)]), 'plain', 2),
          cell(say('Signature'), 'plainRight'),
          cell(null, 'signature', figures.length),
        ],
        heightPoints: 40,
      },
    ],
    leadingColumns: 0,
    pagesWide: 1,
    isLandscape: setting.orientation === 'landscape',
    isOnePage: setting.fitsOnePage ?? false,
    language: setting.language,
    pageLabel: say('Page'),
  };
}
