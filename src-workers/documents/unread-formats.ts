// Documents and archives that Twindeck knows, but has no reader for. Their bytes are still searched, and since
// that may miss what a person would see in them, they are listed too.
import { isCompound } from './compound-file';

export interface UnreadFormat {
  readonly what: string;
  readonly isArchive: boolean;
}

/** With a pattern for its first bytes, read as Latin-1. */
type Signed = readonly [what: string, start: RegExp];

/* oxlint-disable no-control-regex */
const documents: readonly Signed[] = [
  ['an Outlook data file', /^!BDN.{4}S[MO]/s],
  ['an Outlook Express mailbox', /^\xcf\xad\x12\xfe/],
  ['an Outlook attachment in TNEF', /^\x78\x9f\x3e\x22/],
  ['a OneNote file', /^(\xe4\x52\x5c\x7b\x8c\xd8\xa7\x4d|\xa1\x2f\xff\x43\xd9\xef\x76\x4c)/],
  ['a WordPerfect document', /^\xffWPC/],
  [
    'a document of Word 2 or earlier, or of Write',
    /^([\x9b\xdb]\xa5.\0|[12]\xbe\0\0\0\xab|\xfe\x37\0[\x1c\x23])/s,
  ],
  ['a Lotus Word Pro document', /^WordPro[\0\r]/],
  ['a Lotus or Quattro spreadsheet', /^\0\0(\x02\0[\x04-\x06]\x04|\x02\0[\x20\x21]\x51|\x1a\0[\0-\x05]\x10)/],
  ['an Access database', /^\0\x01\0\0Standard (Jet|ACE) DB/],
  ['a DjVu document', /^AT&TFORM/],
  ['a compiled help file', /^(ITSF\x03\0|\?_\x03\0)/],
  ['a Kindle or Palm book', /^.{60}(BOOKMOBI|TEXtREAd)/s],
  ['an InDesign document', /^\x06\x06\xed\xf5\xd8\x1d\x46\xe5/],
];

const archives: readonly Signed[] = [
  ['an ACE archive', /^.{7}\*\*ACE\*\*/s],
  ['an ARJ archive', /^\x60\xea.[\0-\x0a][\x1e-\x40].{5}\x02/s],
  ['an LHA archive', /^..-l(h[\dd]|z[45s])-/s],
  ['a StuffIt archive', /^(SIT!.{6}rLau|StuffIt[ !])/s],
  ['an InstallShield cabinet', /^ISc\(/],
  ['a Windows image', /^MSWIM\0/],
  ['a xar archive', /^xar!\0/],
  ['a cpio archive', /^07070[127][\dA-Fa-f]{40}/],
  ['a Debian package', /^!<arch>\ndebian-binary/],
  ['an RPM package', /^\xed\xab\xee\xdb/],
  ['a SquashFS image', /^hsqs/],
  ['compressed with lz4', /^\x04\x22\x4d\x18/],
  ['compressed with lzip', /^LZIP\x01/],
  ['compressed with lzop', /^\x89LZO\0/],
  ['compressed with Unix compress', /^\x1f\x9d[\x89-\x90]/],
];
/* oxlint-enable no-control-regex */

/** These share the container of the old Office files. */
const compoundNames: readonly (readonly [what: string, name: RegExp])[] = [
  ['a Publisher document', /\.pub$/i],
  ['a Visio drawing', /\.vs[dst]$/i],
  ['a Project plan', /\.mp[pt]$/i],
  ['a Works document', /\.(wps|wdb)$/i],
  ['a WordPerfect Office document', /\.(wpd|qpw|wb3|shw)$/i],
  ['a Hangul document', /\.hwp$/i],
  ['a StarOffice document', /\.sd[wcda]$/i],
];

/** Their first bytes say nothing. The first is the part of such a document's zip that has its text. */
const documentNames: typeof compoundNames = [
  ['part of a Pages, Numbers or Keynote document', /(^|[\\/])Index[\\/]Document\.iwa$/],
];
const archiveNames: typeof compoundNames = [
  ['a macOS disk image', /\.dmg$/i],
  ['compressed with LZMA', /\.(lzma|tlz)$/i],
];

export function unreadFormat(head: Buffer, name: string): UnreadFormat | undefined {
  const start = head.toString('latin1', 0, 68);
  const find = (list: readonly Signed[], text: string) => list.find(([, pattern]) => pattern.test(text))?.[0];
  const document = find(documents, start) ?? find(isCompound(head) ? compoundNames : documentNames, name);
  const what = document ?? find(archives, start) ?? find(archiveNames, name);
  return what === undefined ? undefined : { what, isArchive: !document };
}
