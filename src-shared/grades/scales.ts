export const scaleIds = [
  '100-point',
  'us-letters',
  '5-point',
  '12-point',
  '10-point',
  '20-point',
  'german',
  'ects',
] as const;
export type ScaleId = (typeof scaleIds)[number];

export interface Range {
  readonly worst: number;
  /** Below `worst` where a lower grade is a better one. */
  readonly best: number;
}

export interface Band {
  /** The worst score that earns it. */
  readonly from: number;
  readonly letter: string;
  readonly word: string;
  /** Grade points. Only US letters have them, and there they are what is averaged. */
  readonly points?: number;
}

export interface Scale {
  readonly id: ScaleId | 'custom';
  /** Only a teacher's own scale has one. */
  readonly range?: Range;
  /** The worst score that passes. */
  readonly passFrom: number;
  /** Best first. */
  readonly bands: readonly Band[];
}

export const scaleFacts: Readonly<Record<ScaleId, Range & { label: string }>> = {
  '100-point': { label: '100 points', worst: 0, best: 100 },
  'us-letters': { label: 'US letters', worst: 0, best: 100 },
  '5-point': { label: '5 points', worst: 1, best: 5 },
  '12-point': { label: '12 points', worst: 1, best: 12 },
  '10-point': { label: '10 points', worst: 0, best: 10 },
  '20-point': { label: '20 points', worst: 0, best: 20 },
  german: { label: 'German 1–6', worst: 6, best: 1 },
  ects: { label: 'ECTS', worst: 0, best: 100 },
};

export function factsOf({ id, range }: Pick<Scale, 'id' | 'range'>) {
  const { worst, best } = id === 'custom' ? (range ?? { worst: NaN, best: NaN }) : scaleFacts[id];
  const [min, max] = [Math.min(worst, best), Math.max(worst, best)];
  const isLowerBetter = best < worst;
  const label = id === 'custom' ? `${min} to ${max}, ${best} is best` : scaleFacts[id].label;
  return { label, worst, best, min, max, isLowerBetter };
}

/** Whether `score` is as good as `mark`, or better. */
export function reaches({ id, range }: Scale, score: number, mark: number): boolean {
  return id === 'german' || (range && range.best < range.worst) ? score <= mark : score >= mark;
}

/** The key of the German chambers of commerce: the percentage from which each grade is given. */
const germanKey = [92, 81, 67, 50, 30, 0];

/** The score on `scale` that a percentage of the points earns. */
export function scoreForPercentage(scale: Scale, percentage: number): number {
  if (scale.id === 'german') return 1 + germanKey.findIndex((from) => percentage >= from);
  const { worst, best, isLowerBetter } = factsOf(scale);
  const share = Math.min(percentage, 100) / 100;
  const score = isLowerBetter ? worst + (best - worst) * share : Math.max(worst, best * share);
  return Number(score.toPrecision(12));
}

/** The lowest percentage of the points that earns `score`. */
export function percentageFor(scale: Scale, score: number): number {
  if (scale.id === 'german') return germanKey[Math.floor(score) - 1] ?? 0;
  const { worst, best, isLowerBetter } = factsOf(scale);
  const share = isLowerBetter ? (worst - score) / (worst - best) : score === worst ? 0 : score / best;
  return Number((100 * share).toFixed(2));
}

function scale(id: ScaleId, passFrom: number, bands: [number, string, string, number?][]): Scale {
  return {
    id,
    passFrom,
    bands: bands.map(([from, letter, word, points]) => ({
      from,
      letter,
      word,
      ...(points === undefined ? {} : { points }),
    })),
  };
}

export const standardScales: Readonly<Record<ScaleId, Scale>> = {
  '100-point': scale('100-point', 60, [
    [90, 'A', 'Excellent'],
    [80, 'B', 'Good'],
    [70, 'C', 'Satisfactory'],
    [60, 'D', 'Sufficient'],
    [0, 'F', 'Fail'],
  ]),
  'us-letters': scale('us-letters', 60, [
    [97, 'A+', 'Excellent', 4],
    [93, 'A', 'Excellent', 4],
    [90, 'A-', 'Excellent', 3.7],
    [87, 'B+', 'Good', 3.3],
    [83, 'B', 'Good', 3],
    [80, 'B-', 'Good', 2.7],
    [77, 'C+', 'Satisfactory', 2.3],
    [73, 'C', 'Satisfactory', 2],
    [70, 'C-', 'Satisfactory', 1.7],
    [67, 'D+', 'Poor', 1.3],
    [63, 'D', 'Poor', 1],
    [60, 'D-', 'Poor', 0.7],
    [0, 'F', 'Fail', 0],
  ]),
  '5-point': scale('5-point', 2.5, [
    [4.5, 'A', 'Excellent'],
    [3.5, 'B', 'Good'],
    [2.5, 'C', 'Satisfactory'],
    [1, 'F', 'Unsatisfactory'],
  ]),
  '12-point': scale('12-point', 4, [
    [10, 'A', 'High'],
    [7, 'B', 'Sufficient'],
    [4, 'C', 'Intermediate'],
    [1, 'F', 'Beginning'],
  ]),
  '10-point': scale('10-point', 5, [
    [9, 'A', 'Excellent'],
    [7, 'B', 'Very good'],
    [6, 'C', 'Good'],
    [5, 'D', 'Sufficient'],
    [0, 'F', 'Insufficient'],
  ]),
  '20-point': scale('20-point', 10, [
    [16, 'A', 'Very good'],
    [14, 'B', 'Good'],
    [12, 'C', 'Fairly good'],
    [10, 'D', 'Passable'],
    [0, 'F', 'Insufficient'],
  ]),
  // Whatever rounds to a 4 passes, and so does a 4-.
  german: scale('german', 4.49, [
    [1.49, '1', 'Very good'],
    [2.49, '2', 'Good'],
    [3.49, '3', 'Satisfactory'],
    [4.49, '4', 'Sufficient'],
    [5.49, '5', 'Poor'],
    [6, '6', 'Insufficient'],
  ]),
  ects: scale('ects', 60, [
    [90, 'A', 'Excellent'],
    [82, 'B', 'Very good'],
    [74, 'C', 'Good'],
    [64, 'D', 'Satisfactory'],
    [60, 'E', 'Sufficient'],
    [35, 'FX', 'Fail'],
    [0, 'F', 'Fail'],
  ]),
};

/** A teacher's own scale, which starts with a band that passes and one that fails. */
export function customScale(range: Range, passFrom: number): Scale {
  const failing = passFrom === range.worst ? [] : [{ from: range.worst, letter: 'F', word: 'Fail' }];
  return {
    id: 'custom',
    range,
    passFrom,
    bands: [{ from: passFrom, letter: 'P', word: 'Pass' }, ...failing],
  };
}

/** Why a scale cannot be used, as a sentence. */
export function scaleProblem(scale: Scale): string | undefined {
  const { id, passFrom, bands } = scale;
  const { min, max, worst, isLowerBetter } = factsOf(scale);
  if (!(min >= 0 && min < max && max <= 1000))
    return 'The worst and the best grade must be two different numbers from 0 to 1000.';
  if (id !== 'custom' && scale.range) return 'A standard scale has no range of its own.';
  const isInRange = (score: number) => score >= min && score <= max;
  if (!isInRange(passFrom)) return `The pass mark must be a number from ${min} to ${max}.`;
  for (const [index, { from, letter, points }] of bands.entries()) {
    const earlier = bands.slice(0, index);
    if (!letter) return `Band ${index + 1} needs a letter.`;
    if (earlier.some((band) => band.letter.toUpperCase() === letter.toUpperCase()))
      return `Two bands have the letter ${letter}.`;
    if (!isInRange(from)) return `${letter} must start at a number from ${min} to ${max}.`;
    if (earlier.some((band) => reaches(scale, from, band.from)))
      return `${letter} must start ${isLowerBetter ? 'above' : 'below'} the band before it.`;
    if (id === 'us-letters' && !(points !== undefined && points >= 0)) return `${letter} needs grade points.`;
  }
  return bands.at(-1)?.from === worst ? undefined : `The last band must start at ${worst}.`;
}
