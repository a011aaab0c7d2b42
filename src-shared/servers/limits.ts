/** Of one walk, copy or comparison. They also end what a server could make up without end. */
export const serverLimits = { depth: 256, items: 2_000_000 };

/** So many files or folders are worked on at once, which hides the time that each answer takes. */
export const requestsAtOnce = 64;

/** A larger folder is not read to its end for what is only an aid, such as completing a name. */
export const mostLookedThrough = 5000;
