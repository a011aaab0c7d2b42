// The headings of a class journal: months, dated lessons and term marks.
import { foldCase } from '../text/fold';

/** In English, German, French, Spanish, Polish, Ukrainian and Russian, also shortened and as in "2 вересня". */
const months = [
  'jan(uary?|vier|v)?|jänner|ene(ro)?|sty(czeń|cznia)?|січ(ень|ня)?|янв(ар[ья])?',
  'feb(ruary?|rero)?|févr?(ier)?|lut(y|ego)?|лют(ий|ого)?|фев(рал[ья])?',
  'mar(ch|s|zo|zec|ca)?|märz?|бер(езень|езня)?|мар(та?)?',
  'apr(il)?|avr(il)?|abr(il)?|kwi(ecień|etnia)?|квіт(ень|ня)?|апр(ел[ья])?',
  'ma[yij]|mayo|maja|трав(ень|ня)?|ма[йя]',
  'jun(e|i|io)?|juin|cze(rwiec|rwca)?|черв(ень|ня)?|июн[ья]?',
  'jul(y|i|io)?|juil(let)?|lip(iec|ca)?|лип(ень|ня)?|июл[ья]?',
  'aug(ust)?|août|ago(sto)?|sie(rpień|rpnia)?|серп(ень|ня)?|авг(уста?)?',
  'sep(t|tember|tembre|tiembre)?|wrz(esień|eśnia)?|вер(есень|есня)?|сен(т|тябр[ья])?',
  'o[ck]t(ober|obre|ubre)?|paź(dziernika?)?|жовт(ень|ня)?|окт(ябр[ья])?',
  'nov(ember|embre|iembre)?|lis(topada?)?|лист(опада?)?|ноя(бр[ья])?',
  'de[cz](ember)?|déc(embre)?|dic(iembre)?|gru(dzień|dnia)?|груд(ень|ня)?|дек(абр[ья])?',
].map((names) => new RegExp(`^(${names})\\.?,?( \\d{4})?$`, 'u'));

/** From 0. The year may follow the name. */
export function monthNamed(text: string): number | undefined {
  if (text.length > 20) return undefined;
  const folded = foldCase(text);
  const month = months.findIndex((names) => names.test(folded));
  return month < 0 ? undefined : month;
}

export const isDay = (text: string) => /^(0?[1-9]|[12]\d|3[01])$/.test(text);

export interface LessonDate {
  readonly year?: number;
  /** From 0. */
  readonly month: number;
  readonly day: number;
}

/** Only where day and month cannot be mistaken for each other: "2026-09-02", "2 September", "Sep 2". */
export function lessonDate(heading: string): LessonDate | undefined {
  const [, year, number, date] = /^(\d{4})-(0[1-9]|1[0-2])-(\d\d)$/.exec(heading) ?? [];
  if (date && isDay(date)) return { year: Number(year), month: Number(number) - 1, day: Number(date) };
  const { day = '', name = '' } =
    (
      /^(?<day>\d\d?)\.?[ -](?<name>.+)$/.exec(heading) ??
      /^(?<name>\S+) (?<day>\d\d?)(,? \d{4})?$/.exec(heading)
    )?.groups ?? {};
  const month = isDay(day) ? monthNamed(name) : undefined;
  return month === undefined ? undefined : { month, day: Number(day) };
}

/** A second lesson on one day has a number in brackets. "1.2" numbers an exercise, while "01.02" is a date. */
export function isLessonHeading(heading: string): boolean {
  const text = heading.replace(/ \(\d\)$/, '');
  const [, first = '', second = ''] =
    /^(\d\d?)[./-](\d\d?)[./-](?:\d\d|\d{4})$/.exec(text) ??
    /^(\d\d?)(?:\/|\.(?=\d\d|\d\.))(\d\d?)\.?$/.exec(text) ??
    [];
  const isInFigures = isDay(first) && isDay(second) && Math.min(Number(first), Number(second)) <= 12;
  return isInFigures || lessonDate(text) !== undefined;
}

export const isJournal = (headings: readonly string[]) => headings.filter(isLessonHeading).length > 1;

const termWords =
  '(term|semester|quarter|trimester|year|annual|final|overall)( (mark|grade))?|[qst][1-4]|end of (term|year)|' +
  'темат(ична)?|то|семестр(ова|овая)?|сем|річна|рік|підсумкова|скоригована|четверт(ь|ная)|чверть|полугодие|год(овая)?|итог(овая)?|' +
  'halbjahr(esnote)?|zeugnis(note)?|endnote|jahresnote|trimestre|semestre|bilan|evaluación|nota final|' +
  'semestr(alna)?|(śród)?roczna|końcowa';
const ordinal = '(\\d(st|nd|rd|th|er|e|º|ª)?|[iі]{1,3}|iv)\\.?';
const termHeading = new RegExp(
  `^(${ordinal} )?(ocena |за )?(${termWords})\\.?( оцінка| оценка)?( ${ordinal}| \\(\\d\\))?$`,
  'u',
);

/** In a journal, a mark that sums up the lessons before it. */
export const isTermHeading = (heading: string) => termHeading.test(foldCase(heading));
