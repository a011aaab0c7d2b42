// Names that FAT, exFAT, NTFS and Windows shares refuse, and the nearest ones that they take.
import { printable } from '../text/format';

/* oxlint-disable no-control-regex */
/** The last range is for bytes that are not UTF-8. */
const refusedCharacters = /[\\<>:"|?*\0-\x1f\udc80-\udcff]/gu;
const refusedEnd = /[. ]$/;
const deviceName = /^(CON|PRN|AUX|NUL|(COM|LPT)[1-9])(?=\.|$)/i;

export function mayBeRefused(name: string): boolean {
  return name.search(refusedCharacters) >= 0 || refusedEnd.test(name) || deviceName.test(name);
}

export function legalName(name: string): string {
  return name.replace(refusedCharacters, '_').replace(refusedEnd, '_').replace(deviceName, '$1_');
}

/** For a name that a disk has refused. */
export function describeRefusal(name: string): string {
  const found = [...new Set(name.match(refusedCharacters))].map((character) => {
    if (character < ' ') return 'control characters';
    return character >= '\udc80' ? 'bytes that are not UTF-8' : `“${character}”`;
  });
  const rule =
    found.length > 0
      ? `${[...new Set(found)].join(' or ')} in a name`
      : refusedEnd.test(name)
        ? 'a dot or a space at the end of a name'
        : `the name ${deviceName.exec(name)?.[0]}`;
  return `That disk does not allow ${rule}. It would take “${printable(legalName(name))}”.`;
}
