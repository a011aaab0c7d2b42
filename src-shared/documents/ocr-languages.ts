/** The languages that ship with the app, by Tesseract's codes. */
export const shippedLanguages: Readonly<Record<string, string>> = {
  eng: 'English',
  ukr: 'Ukrainian',
  deu: 'German',
  fra: 'French',
  spa: 'Spanish',
};

/** A list of languages is their codes joined by plus signs. */
export const defaultLanguages = Object.keys(shippedLanguages).join('+');

export const languagesIn = (list: string): string[] => [...new Set(list.split(/[+,\s]+/).filter(Boolean))];
