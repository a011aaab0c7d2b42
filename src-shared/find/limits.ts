/** The longest search text, in characters. */
export const maxTextLength = 4000;

/** The most words in an "all words" or "any word" search. */
export const maxWords = 30;

/** A regular expression gets this long for a file, or for each 8 MB of a larger one. */
export const regexBudgetMs = 5000;
export const ranAway = `the regular expression was given up after ${regexBudgetMs / 1000} seconds on this file`;

/** The window keeps hits until it reaches one of these, and counts the rest. */
export const maxLinesKept = 2_000_000;
export const maxFilesKept = 500_000;
export const maxTextBytesKept = 256_000_000;

/** On each side of a hit. */
export const maxContextLines = 100;
