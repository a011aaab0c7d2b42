import { UserError } from '../failure';
import { formatCount } from '../text/format';
import { type Scale, standardScales } from './scales';

export const gradebookExtension = 'gradebook';

export const limits = {
  students: 2000,
  subjects: 200,
  /** Of any name, title or grade. */
  characters: 250,
  hours: 100_000,
  points: 100_000,
  bands: 30,
  fileBytes: 20_000_000,
} as const;

export const kindLabels = {
  exam: 'Exam',
  credit: 'Pass/fail credit',
  final: 'Final exam',
  lesson: 'Lesson',
  term: 'Term mark',
} as const;
export type SubjectKind = keyof typeof kindLabels;

/** How a student's result is worked out. */
export const averagingLabels = {
  plain: 'Plain',
  weighted: 'Weighted by hours',
  points: 'Points earned over points possible',
  weights: 'Weighted by percentages',
  total: 'Sum of points',
  platform: 'The platform’s own total',
} as const;
export type Averaging = keyof typeof averagingLabels;

export interface Subject {
  /** Unique within a gradebook. */
  readonly name: string;
  readonly hours: number | null;
  readonly kind: SubjectKind;
  /** The points possible. With it, the subject's grades are points, whatever the scale. */
  readonly max?: number;
  /** Points above `max` are a bonus, and not a slip. */
  readonly allowsExtra?: boolean;
  /** Its share of the result, in percent. */
  readonly weight?: number;
}

export interface Student {
  readonly name: string;
  /** The school's own number for the student; often empty. */
  readonly id: string;
  /** One for each subject, in order. They are text, so that a mistyped grade is kept until it is corrected. */
  readonly grades: readonly string[];
  /** The worksheet that the student came from, where several were imported. Each has its own summary. */
  readonly group?: string;
  /** The result that a learning platform gave. */
  readonly platformTotal?: number;
}

export interface Gradebook {
  readonly title: string;
  readonly group: string;
  readonly term: string;
  readonly scale: Scale;
  readonly averaging: Averaging;
  readonly subjects: readonly Subject[];
  readonly students: readonly Student[];
}

export const emptyGradebook: Gradebook = {
  title: '',
  group: '',
  term: '',
  scale: standardScales['100-point'],
  averaging: 'plain',
  subjects: [],
  students: [],
};

export function checkCount(what: 'students' | 'subjects', count: number): void {
  if (count <= limits[what]) return;
  throw new UserError(
    'too-large',
    `A gradebook holds at most ${formatCount(limits[what])} ${what}, and this has more. Split it into several.`,
  );
}

/** One line, with single spaces and none of the invisible characters that come with copied text. */
export function tidyText(text: string): string {
  if (/^[!-~]*$/.test(text)) return text;
  return text
    .replace(/[\u200b\u2060\ufeff\u00ad]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize('NFC');
}

/** `name`, or else "name (2)", "name (3)" and so on: the first that is free. */
export function unusedName(name: string, isTaken: (name: string) => boolean, maxLength: number): string {
  for (let copy = 1; ; copy++) {
    const suffix = copy === 1 ? '' : ` (${copy})`;
    const candidate = name.slice(0, maxLength - suffix.length).replace(/[\ud800-\udbff]$/, '') + suffix;
    if (!isTaken(candidate)) return candidate;
  }
}

/** 0 → "A", 26 → "AA" */
export function columnLetters(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : columnLetters(Math.floor(index / 26) - 1) + last;
}
