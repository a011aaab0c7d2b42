// Saved games and replays are stored as text with a checksum and the version of the rules that made them.
import { UserError } from '../../failure';
import type { Sealed } from '../stored';

/** FNV-1a over UTF-16 code units. */
function checksumOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

export function seal(value: unknown, rulesVersion: number): Sealed {
  const json = JSON.stringify(value);
  return { rulesVersion, json, checksum: checksumOf(json) };
}

export function isSound({ rulesVersion, json, checksum }: Sealed, newestVersion: number): boolean {
  return rulesVersion <= newestVersion && checksumOf(json) === checksum;
}

/** Opens what any rules up to `newestVersion` made. `what` begins the error's sentence: 'The saved game'. */
export function unseal(sealed: Sealed | null, newestVersion: number, what: string): unknown {
  if (!sealed) throw new UserError('not-found', `${what} is missing from the data folder.`);
  if (sealed.rulesVersion > newestVersion)
    throw new UserError(
      'bad-input',
      `${what} was made with a newer version of this game's rules, and needs that version of Twindeck.`,
    );
  if (checksumOf(sealed.json) !== sealed.checksum)
    throw new UserError('bad-input', `${what} is damaged and cannot be opened.`);
  return JSON.parse(sealed.json);
}
