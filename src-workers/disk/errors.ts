// The one place where system errors become Twindeck's codes and plain words.
import { type FailureCode, UserError } from '@shared/ipc/failure';

const known: Readonly<Record<string, readonly [FailureCode, string]>> = {
  ENOENT: ['not-found', 'it does not exist'],
  EEXIST: ['exists', 'that name is already taken'],
  EACCES: ['denied', 'permission denied'],
  EPERM: ['denied', 'the operation is not permitted'],
  ENOSPC: ['disk-full', 'the disk is full'],
  EDQUOT: ['disk-full', 'the disk quota is used up'],
  EROFS: ['read-only', 'the disk is read-only'],
  ENOTDIR: ['not-a-folder', 'part of the path is not a folder'],
  EISDIR: ['is-a-folder', 'it is a folder'],
  ENOTEMPTY: ['not-empty', 'the folder is not empty'],
  EXDEV: ['other-device', 'it is on another device'],
  ELOOP: ['link-loop', 'its links form a loop'],
  ENAMETOOLONG: ['name-too-long', 'the name or path is too long'],
  EBUSY: ['busy', 'it is in use'],
  ETXTBSY: ['busy', 'it is a running program'],
  EFBIG: ['too-large', 'the file is too large for that disk'],
  EIO: ['other', 'the disk reported an input/output error'],
  EMFILE: ['other', 'too many files are open'],
};

/** The system's own code, such as 'ENOENT'. */
export function systemCode(error: unknown): string | undefined {
  const code = (error as NodeJS.ErrnoException | undefined)?.code;
  return typeof code === 'string' && /^E[A-Z0-9]+$/.test(code) ? code : undefined;
}

export function codeOf(error: unknown): FailureCode {
  return error instanceof UserError ? error.code : (known[systemCode(error) ?? '']?.[0] ?? 'other');
}

/** Why it failed, as the end of a sentence: "permission denied". */
export function reasonOf(error: unknown): string {
  return known[systemCode(error) ?? '']?.[1] ?? (error instanceof Error ? error.message : String(error));
}

/** `diskError(error, 'open', path)` reads "Could not open /a/b: permission denied." */
export function diskError(error: unknown, action: string, path: string): UserError {
  if (error instanceof UserError) return error;
  return new UserError(codeOf(error), `Could not ${action} ${path}: ${reasonOf(error)}.`, path);
}
