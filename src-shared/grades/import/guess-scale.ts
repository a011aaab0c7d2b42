// Guesses a sheet's scale from its grades and the language of its headings, and weighs the guess against others.
import { normaliseGrade, parseNumber, readGrade } from '../grade';
import type { Gradebook } from '../gradebook';
import { isUnscaled } from '../rules';
import { type Scale, customScale, factsOf, standardScales } from '../scales';
import { summariseStudent } from '../statistics';
import { type HeadingLanguage, languageOf } from './heading-language';
import type { Reading } from './layouts';

export interface Guess {
  readonly scale: Scale;
  /** Set where it overruled the grades. */
  readonly language?: HeadingLanguage;
  /** The sheet itself says what its marks are out of, or they are letters. */
  readonly isEvident?: boolean;
}

export interface ScaleDoubt {
  readonly guess: Guess;
  /** No student would pass, so the guess must not be used unasked. */
  readonly isImplausible: boolean;
  /** The guess, then each scale that also fits the grades and would change who passes. */
  readonly candidates: readonly { readonly scale: Scale; readonly passing: number }[];
}

const polishScale: Scale = {
  ...customScale({ worst: 1, best: 6 }, 1.5),
  bands: ['Excellent', 'Very good', 'Good', 'Satisfactory', 'Sufficient', 'Fail'].map((word, at) => ({
    from: Math.max(1, 5.5 - at),
    letter: String(6 - at),
    word,
  })),
};

const countsInTens: readonly (HeadingLanguage | undefined)[] = [
  'French',
  'Spanish',
  'Italian',
  'Portuguese',
  'Dutch',
];

function gather({ students }: Reading) {
  const us = standardScales['us-letters'];
  const found = {
    scores: [] as number[],
    letters: 0,
    ects: 0,
    signedLetters: 0,
    tendencies: 0,
    percentages: 0,
  };
  for (const entry of students.flatMap(({ entries }) => entries)) {
    const text = normaliseGrade(entry?.text ?? '', us);
    const score = parseNumber(text);
    if (score !== undefined) {
      found.scores.push(score);
      found.percentages += Number(entry?.text.includes('%'));
    } else if (readGrade(text, 'exam', us).type === 'scored') {
      found.letters++;
      found.signedLetters += Number(text.length > 1);
    } else if (/^(e|fx)$/i.test(text)) found.ects++;
    else if (/^[1-6] ?[+−–-]$/.test(text)) found.tendencies++;
  }
  return found;
}

export function guessScale(reading: Reading, headings: readonly string[], isPlatform: boolean): Guess {
  const language = languageOf([...headings, ...reading.subjects.map(({ name }) => name)]);
  const maxima = new Set(reading.subjects.flatMap(({ max }) => max ?? []));
  if (maxima.size > 0 || isPlatform) {
    // Where half the points pass, 11 out of 20 must not fail as 55 of 100.
    if (language === 'French' && maxima.size > 0)
      return { scale: standardScales['20-point'], language, isEvident: true };
    if (countsInTens.includes(language) && maxima.size === 1 && (maxima.has(10) || maxima.has(20)))
      return { scale: standardScales[maxima.has(10) ? '10-point' : '20-point'], language, isEvident: true };
    return { scale: standardScales['100-point'], isEvident: true };
  }
  const { scores, letters, ects, signedLetters, tendencies, percentages } = gather(reading);
  if (percentages > 0) return { scale: standardScales['100-point'], isEvident: true };
  if (ects > 0 && signedLetters === 0 && letters + ects > scores.length)
    return { scale: standardScales.ects, isEvident: true };
  if (letters > scores.length) return { scale: standardScales['us-letters'], isEvident: true };

  const within = (min: number, max: number) => scores.filter((score) => score >= min && score <= max).length;
  // A 44 among fours and fives is a slip to report, not a reason to fail the class on the 100-point scale.
  const fits = (count: number) => count > 0 && count >= 0.8 * scores.length;
  const spoken = (scale: Scale) => ({ scale, language });
  if (language === 'German' && fits(within(0.7, 6) + tendencies)) return spoken(standardScales.german);
  if (fits(within(1, 5)) && within(1, 5) === within(1, 12)) return { scale: standardScales['5-point'] };
  if (language === 'Polish' && fits(within(1, 6)) && within(1, 6) === within(1, 12))
    return spoken(polishScale);
  if (countsInTens.includes(language) && fits(within(0, 20))) {
    const usesTwenty = language !== 'Italian' && language !== 'Dutch';
    const isOverTen = language === 'French' ? within(0, 20) > within(0, 10) : !fits(within(0, 10));
    if (usesTwenty && isOverTen) return spoken(standardScales['20-point']);
    if (fits(within(0, 10))) return spoken(standardScales['10-point']);
  }
  return { scale: standardScales[fits(within(1, 12)) ? '12-point' : '100-point'] };
}

/** The 100-point scale is the default, and goes without saying. */
export function sayGuess({ scale, language }: Guess): string[] {
  if (scale.id === '100-point') return [];
  const evidence = language ? `the grades and the ${language} headings` : 'the grades';
  return [`The scale was taken to be ${factsOf(scale).label}, from ${evidence}.`];
}

function outcomeOf(book: Gradebook) {
  const summaries = book.students.map((student) => summariseStudent(book, student));
  return {
    scale: book.scale,
    passes: summaries.map(({ isPass }) => isPass),
    passing: summaries.filter(({ isPass }) => isPass).length,
    invalid: summaries.reduce((count, { invalid }) => count + invalid, 0),
  };
}

const rivalIds = ['5-point', 'german', '10-point', '12-point', '20-point', '100-point'] as const;

export function doubtAbout(book: Gradebook, guess: Guess): ScaleDoubt {
  const ours = outcomeOf(book);
  const isSettled = guess.isEvident || isUnscaled(book);
  const isImplausible = !isSettled && ours.passing === 0 && ours.passes.includes(false);
  // Whoever passes out of 100 has marks that fit no smaller scale.
  const hasRivals = !isSettled && (isImplausible || book.scale.id !== '100-point');
  const rivals = (hasRivals ? rivalIds : [])
    .filter((id) => id !== book.scale.id)
    .map((id) => outcomeOf({ ...book, scale: standardScales[id] }))
    .filter(({ invalid, passing }) => invalid <= ours.invalid && passing > 0)
    .filter(({ passes }) => passes.some((isPass, at) => isPass !== ours.passes[at]));
  return {
    guess,
    isImplausible,
    candidates: [ours, ...rivals].map(({ scale, passing }) => ({ scale, passing })),
  };
}
