// What a keyboard's quotes, hyphen and space become in print, and the characters that take no room there.

export const typographicForms: Readonly<Record<string, string>> = {
  "'": '‘’‚‛ʼʻ′‹›´＇',
  '"': '“”„‟«»″＂',
  '-': '\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe63\uff0d',
  ' ': '\u00a0\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f\u3000',
};

/** The soft hyphen, the zero-width space and joiners, the marks of direction, and a byte order mark in mid-text. */
export const invisibles = ['\u00ad', '\u200b', '\u200c', '\u200d', '\u200e', '\u200f', '\u2060', '\ufeff'];

const typedAs = new Map([
  ...Object.entries(typographicForms).flatMap(([typed, forms]) =>
    Array.from(forms, (form) => [form, typed] as const),
  ),
  ...invisibles.map((form) => [form, ''] as const),
]);

const printed = new RegExp([...typedAs.keys()].join('|'), 'g');

export const asTyped = (text: string): string => text.replace(printed, (form) => typedAs.get(form) ?? form);
