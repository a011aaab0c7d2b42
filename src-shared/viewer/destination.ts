export type Destination = { readonly at: number } | { readonly fraction: number };

/** Reads "1200", "1,200" or "50%"; for an offset, also "0x4B0", "4B0h" and "4B0". */
export function parseDestination(typed: string, unit: 'line' | 'offset'): Destination | undefined {
  const percent = /^\s*(\d+(?:[.,]\d+)?)\s*%\s*$/.exec(typed)?.[1]?.replace(',', '.');
  if (percent !== undefined) return Number(percent) <= 100 ? { fraction: Number(percent) / 100 } : undefined;
  const digits = typed.replace(/[\s,_]/g, '');
  const hex = unit === 'offset' ? /^(?:0x)?([\da-f]+)h?$/i.exec(digits)?.[1] : undefined;
  const at = /^\d+$/.test(digits) ? Number(digits) : parseInt(hex ?? '', 16);
  return Number.isSafeInteger(at) && at >= (unit === 'line' ? 1 : 0) ? { at } : undefined;
}
