// What a disk could not keep of files that arrived whole. A job says each once, and still counts as done.

export const shortfallWords = {
  extended: 'The target disk could not keep all extended attributes, such as tags and comments',
  acl: 'The target disk could not keep access control lists, so some people may have lost access',
  'hard-links': 'The target disk could not keep hard links, so each name is now a file of its own',
  'parted-links':
    'A file with several names was rewritten under the names that were found, each as a file of its own. Any other name keeps the old text',
  dates: 'The target disk could not keep the dates of files',
  modes: 'The server would not set permissions, so files there have its own',
  owner: 'The server would not keep the owner of the saved file, so it is yours now',
  privacy: 'The target disk could not keep permissions, so whoever can open that disk can read private files',
  journal:
    'The journal could not be written in full, so part of this could not have been taken back after a crash',
  'not-kept': 'What was replaced or moved could not be kept in the journal, so this cannot be undone',
  unread:
    'Extended attributes and access control lists were not copied, because the native part of Twindeck did not load',
} as const;

export type Shortfall = keyof typeof shortfallWords;

export interface ShortfallNote {
  readonly shortfall: Shortfall;
  /** The first file that it was seen at. */
  readonly path: string;
}

export function describeShortfall({ shortfall, path }: ShortfallNote): string {
  return `${shortfallWords[shortfall]} (first at ${path}).`;
}
