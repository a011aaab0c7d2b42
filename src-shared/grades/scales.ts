export const scaleIds = ['100-point', 'us-letters', '5-point', '12-point'] as const;
export type ScaleId = (typeof scaleIds)[number];

export interface Band {
  /** The lowest score that earns it. */
  readonly from: number;
  readonly letter: string;
  readonly word: string;
  /** Grade points. Only US letters have them, and there they are what is averaged. */
  readonly points?: number;
}

export interface Scale {
  readonly id: ScaleId;
  readonly passFrom: number;
  /** Best first. */
  readonly bands: readonly Band[];
}

export const scaleFacts: Readonly<Record<ScaleId, { label: string; min: number; max: number }>> = {
  '100-point': { label: '100 points', min: 0, max: 100 },
  'us-letters': { label: 'US letters', min: 0, max: 100 },
  '5-point': { label: '5 points', min: 1, max: 5 },
  '12-point': { label: '12 points', min: 1, max: 12 },
};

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
};

export function averageLabel({ id }: Scale): string {
  return id === 'us-letters' ? 'GPA' : 'Average';
}

/** Why a scale cannot be used, as a sentence. */
export function scaleProblem({ id, passFrom, bands }: Scale): string | undefined {
  const { min, max } = scaleFacts[id];
  const isInRange = (score: number) => score >= min && score <= max;
  if (!isInRange(passFrom)) return `The pass mark must be a number from ${min} to ${max}.`;
  for (const [index, { from, letter, points }] of bands.entries()) {
    const earlier = bands.slice(0, index);
    if (!letter) return `Band ${index + 1} needs a letter.`;
    if (earlier.some((band) => band.letter.toUpperCase() === letter.toUpperCase()))
      return `Two bands have the letter ${letter}.`;
    if (!isInRange(from)) return `${letter} must start at a number from ${min} to ${max}.`;
    if (earlier.some((band) => band.from <= from)) return `${letter} must start below the band before it.`;
    if (id === 'us-letters' && !(points !== undefined && points >= 0)) return `${letter} needs grade points.`;
  }
  return bands.at(-1)?.from === min ? undefined : `The last band must start at ${min}.`;
}
