import { formatBytes } from '@shared/text/format';

/** Why a document has no text to search. The message ends the sentence "Skipped NAME: …". */
export class Unreadable extends Error {}

/** The fault is not the document's, so it is not remembered. */
export class Interrupted extends Unreadable {}

/** What was read before the damage is still searched. */
export class Damaged extends Unreadable {
  constructor(readonly detail: string) {
    super(`it is damaged (${detail})`);
  }
}

export const damaged = (detail: string) => new Damaged(detail);
export const passwordProtected = () => new Unreadable('it is protected by a password');
export const imageOnly = () => new Unreadable('it has no text: it is image-only, like a scan, or blank');
export const tooLarge = (what: string, limitBytes: number) =>
  new Unreadable(`${what} is larger than the limit of ${formatBytes(limitBytes)}`);
