const predefined: Readonly<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

/** saxen's own decoder breaks characters above U+FFFF. */
export function unescapeXml(text: string, entities = predefined): string {
  if (!text.includes('&')) return text;
  return text.replace(/&(?:#(x[\da-f]{1,5}|\d{1,6})|(\w+));/gi, (whole, code?: string, name = '') => {
    if (code) return String.fromCodePoint(Number(`0${code}`));
    return Object.hasOwn(entities, name) ? (entities[name] as string) : whole;
  });
}

/** Spreadsheets write the characters that XML cannot hold as _x000D_. */
export function unescapeCell(text: string): string {
  return text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}
