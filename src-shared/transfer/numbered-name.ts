/** Each step leads on: "report.txt", "report (2).txt", "report (3).txt". A folder has no extension, and ".tar.gz" is one. */
export function numberedName(name: string, isFolder: boolean, steps = 1): string {
  const extension = isFolder ? '' : (/(?<=.)(\.tar)?\.[^.\s]+$/is.exec(name)?.[0] ?? '');
  const stem = name.slice(0, name.length - extension.length);
  // Four digits are more likely a year than a count of copies.
  const [, plain = stem, count = '1'] = /^(.*) \(([1-9]\d{0,2})\)$/s.exec(stem) ?? [];
  return `${plain} (${Number(count) + steps})${extension}`;
}
