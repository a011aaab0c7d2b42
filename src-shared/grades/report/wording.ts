// The words, dates and decimals of a report in its language.
import { z } from 'zod';
import { lessonDate } from '../lessons';
import { type Label, labels, translations } from './translations';

export const languages = ['en', 'uk', 'de', 'fr', 'es', 'pl'] as const;
export type Language = (typeof languages)[number];

/** `localeCode` is how a workbook names the language. */
export const languageFacts: Readonly<Record<Language, { name: string; localeCode?: string }>> = {
  en: { name: 'English' },
  uk: { name: 'Українська', localeCode: '422' },
  de: { name: 'Deutsch', localeCode: '407' },
  fr: { name: 'Français', localeCode: '40C' },
  es: { name: 'Español', localeCode: 'C0A' },
  pl: { name: 'Polski', localeCode: '415' },
};

export const maxLabelLength = 80;
/** A teacher's own words, by the English label that they replace. */
export const ownLabelsSchema = z.partialRecord(z.enum(labels), z.string().max(maxLabelLength));
export type OwnLabels = z.infer<typeof ownLabelsSchema>;

const isLabel = (text: string): text is Label => Object.hasOwn(translations, text);

export function translate(label: Label, language: Language): string {
  return translations[label].split('|')[languages.indexOf(language) - 1] ?? label;
}

export interface Wording {
  readonly language: Language;
  readonly say: (label: Label) => string;
  /** For a band's word or a scale's name, which is left alone unless it is a standard one. */
  readonly sayIfKnown: (text: string) => string;
  readonly number: (value: number | string) => string;
  /** Text that is not clearly a date is left alone. */
  readonly date: (text: string) => string;
}

export const withDecimalsOf = (language: Language, figure: string) =>
  language === 'en' ? figure : figure.replace('.', ',');

export function wordingFor(language: Language = 'en', own: OwnLabels = {}): Wording {
  const say = (label: Label) => own[label]?.trim() || translate(label, language);
  const formats = new Map<boolean, Intl.DateTimeFormat>();
  function date(text: string): string {
    const found = language === 'en' ? undefined : lessonDate(text);
    // A year that was written in words would be lost.
    if (!found || (found.year === undefined && /\d{4}/.test(text))) return text;
    const day = new Date(Date.UTC(found.year ?? 2000, found.month, found.day));
    if (day.getUTCDate() !== found.day) return text;
    const hasYear = found.year !== undefined;
    const format =
      formats.get(hasYear) ??
      new Intl.DateTimeFormat(language, {
        timeZone: 'UTC',
        day: '2-digit',
        month: '2-digit',
        year: hasYear ? 'numeric' : undefined,
      });
    formats.set(hasYear, format);
    return format.format(day);
  }
  return {
    language,
    say,
    sayIfKnown: (text) => (isLabel(text) ? say(text) : text),
    number: (value) => withDecimalsOf(language, String(value)),
    date,
  };
}
