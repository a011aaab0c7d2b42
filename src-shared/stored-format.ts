import { z } from 'zod';

/** One kind of stored JSON. On disk it is `{ "version": N, "data": … }`. */
export interface StoredFormat<T> {
  readonly version: number;
  readonly schema: z.ZodType<T>;
  /** `migrations[n]` turns version n's data into version n + 1's. */
  readonly migrations?: Readonly<Record<number, (data: unknown) => unknown>>;
}

export interface StoredDefinition<T> extends StoredFormat<T> {
  readonly initial: T;
}

export function defineStored<T>(definition: StoredFormat<T> & { initial: NoInfer<T> }): StoredDefinition<T> {
  return definition;
}

export type ParsedStored<T> =
  | { readonly kind: 'ok'; readonly value: T }
  | { readonly kind: 'newer'; readonly version: number }
  | { readonly kind: 'damaged'; readonly reason: string };

const envelope = z.object({ version: z.int().positive(), data: z.unknown() });

/** The first thing wrong with a value, and where. */
export function describeInvalid(error: z.ZodError): string {
  const [first] = error.issues;
  return first?.path.length ? `${first.path.join('.')}: ${first.message}` : (first?.message ?? 'invalid');
}

export function parseStored<T>(format: StoredFormat<T>, text: string): ParsedStored<T> {
  let json: unknown;
  try {
    json = JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    return { kind: 'damaged', reason: 'it is not valid JSON' };
  }
  const outer = envelope.safeParse(json, { jitless: true });
  if (!outer.success) return { kind: 'damaged', reason: 'it has no format version' };
  let { version, data } = outer.data;
  if (version > format.version) return { kind: 'newer', version };
  for (; version < format.version; version++) {
    const migrate = format.migrations?.[version];
    if (!migrate) return { kind: 'damaged', reason: `format version ${version} is unknown` };
    try {
      data = migrate(data);
    } catch {
      return { kind: 'damaged', reason: `it does not follow format version ${version}` };
    }
  }
  const inner = format.schema.safeParse(data, { jitless: true });
  return inner.success
    ? { kind: 'ok', value: inner.data }
    : { kind: 'damaged', reason: describeInvalid(inner.error) };
}

export function serialiseStored<T>(format: StoredFormat<T>, value: T): string {
  return `${JSON.stringify({ version: format.version, data: value })}\n`;
}
