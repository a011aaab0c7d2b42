import { plural } from '../text/format';

/** "report.pdf", or "3 items". */
export function itemsPhrase(paths: readonly string[], nameOf: (path: string) => string): string {
  const [only] = paths;
  return only !== undefined && paths.length === 1 ? nameOf(only) : plural(paths.length, 'item');
}

/** A job's title, for the middle of a sentence. */
export function lowerFirst(title: string): string {
  return title.charAt(0).toLowerCase() + title.slice(1);
}

export const kindWords = {
  file: 'a file',
  folder: 'a folder',
  link: 'a link',
  special: 'a pipe, socket or device',
};

/** What a question about overwriting says of the old file. */
export function describeOverwriting(
  { keepsOld, whyNotKept, isInZip }: { keepsOld?: boolean; whyNotKept?: string; isInZip?: boolean },
  platform: string,
): string {
  if (!keepsOld) return `Overwriting cannot be undone.${whyNotKept ? ` ${whyNotKept}` : ''}`;
  return `What is overwritten ${platform === 'linux' && !isInZip ? 'goes to the trash' : 'is kept'}, so ${platform === 'darwin' ? '⌘Z' : 'Ctrl+Z'} can bring it back.`;
}
