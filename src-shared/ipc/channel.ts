import { z } from 'zod';

/** A request from the window: main checks it against `request`, and answers with a `Value`. */
export interface Channel<Request extends z.ZodType = z.ZodType, Value = unknown> {
  readonly request: Request;
  /** Never set: it only carries the type. */
  readonly value?: Value;
}

/** `channel(z.object({ path })).returns<Listing>()` */
export function channel<Request extends z.ZodType>(request: Request) {
  return { returns: <Value = void>(): Channel<Request, Value> => ({ request }) };
}

export type ValueOf<C> = C extends Channel<z.ZodType, infer Value> ? Value : never;

export const nothing = z.void();
