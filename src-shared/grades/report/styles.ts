export interface Style {
  readonly sizePoints?: number;
  readonly isBold?: boolean;
  readonly isUnderlined?: boolean;
  /** RRGGBB */
  readonly colour?: string;
  readonly fill?: string;
  readonly border?: 'box' | 'under';
  readonly align?: 'center' | 'right';
  readonly vertical?: 'bottom';
  /** Text too long for its cell wraps, unless it is set to shrink. */
  readonly shrinks?: boolean;
  readonly isUpright?: boolean;
  readonly hasTwoDecimals?: boolean;
}

export const bodyPoints = 10;
export const borderColour = '8A8F99';
export const marginInches = { side: 0.5, top: 0.6, bottom: 0.7 } as const;

const boxed = { border: 'box' } as const;
const figure = { ...boxed, align: 'center', shrinks: true } as const;
const shaded = { fill: 'F2F4F7' } as const;
const heading = { ...boxed, isBold: true, fill: 'E1E6F0', align: 'center' } as const;

// Underlined, because most reports are printed without colour.
const failed = { ...figure, isBold: true, isUnderlined: true, colour: 'B01E1E' } as const;

const definitions = {
  plain: { vertical: 'bottom' },
  plainRight: { vertical: 'bottom', align: 'right' },
  title: { sizePoints: 15, isBold: true },
  subtitle: { sizePoints: 12, isBold: true },
  caption: { colour: '454B57' },
  heading,
  uprightHeading: { ...heading, sizePoints: 9, isUpright: true, vertical: 'bottom' },
  detail: { ...figure, ...shaded, sizePoints: 8 },
  detailLabel: { ...boxed, ...shaded, sizePoints: 8, align: 'right' },
  text: boxed,
  grade: figure,
  failed,
  invalid: { ...figure, fill: 'FFE9A8' },
  average: { ...figure, isBold: true, hasTwoDecimals: true },
  failedAverage: { ...failed, hasTwoDecimals: true },
  total: { ...figure, ...shaded, isBold: true },
  totalAverage: { ...figure, ...shaded, isBold: true, hasTwoDecimals: true },
  subjectAverage: { ...figure, ...shaded, sizePoints: 9, hasTwoDecimals: true },
  totalLabel: { ...boxed, ...shaded, isBold: true },
  signature: { border: 'under' },
} satisfies Record<string, Style>;

export type StyleName = keyof typeof definitions;
export const styles: Readonly<Record<StyleName, Style>> = definitions;

/** For both XML and HTML. */
export function escapeMarkup(text: string): string {
  return text
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replaceAll('"', '&quot;');
}
