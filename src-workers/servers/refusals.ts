// A server may refuse one request, or be gone altogether.
import { UserError } from '@shared/failure';

export const isMissing = (error: unknown) => error instanceof UserError && error.code === 'not-found';
export const isBreak = (error: unknown) => error instanceof UserError && error.code === 'disconnected';

export const isOutage = (error: unknown) =>
  isBreak(error) || (error instanceof UserError && error.code === 'not-connected');

/** Gives undefined if the server refuses. A broken connection is still thrown. */
export const unlessRefused = <T>(work: Promise<T>): Promise<T | undefined> =>
  work.catch((error: unknown) => {
    if (!(error instanceof UserError) || isOutage(error) || error.code === 'cancelled') throw error;
    return undefined;
  });

/** For work that may be done twice. The second attempt makes the broken connection again. */
export const againIfBroken = <T>(work: () => Promise<T>): Promise<T> =>
  work().catch((error: unknown) => (isBreak(error) ? work() : Promise.reject(error)));
