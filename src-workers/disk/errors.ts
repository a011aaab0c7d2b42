// The one place where system errors become Twindeck's codes and plain words.
import { getSystemErrorMap } from 'node:util';
import { type FailureCode, UserError, couldNot } from '@shared/failure';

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
  EINVAL: ['other', 'the disk does not accept it'],
  EILSEQ: ['other', 'the disk does not accept its name'],
  ENOSYS: ['other', 'the disk does not support that'],
  ENOTSUP: ['other', 'the disk does not support that'],
  ENOTCONN: ['other', 'the disk is no longer connected'],
  ESTALE: ['other', 'the server no longer knows it'],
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
  const { errno = 0, message = String(error) } = (error ?? {}) as Partial<NodeJS.ErrnoException>;
  // The message of a system error would name temporary files.
  const words = () =>
    (error as NodeJS.ErrnoException).syscall ? getSystemErrorMap().get(errno)?.[1] : undefined;
  const own = systemCode(error) && (error as { reason?: string }).reason;
  return own ?? known[systemCode(error) ?? '']?.[1] ?? (systemCode(error) && words()) ?? message;
}

/** A system error in words for the user. `action` completes "Could not … PATH". */
export function diskError(error: unknown, action: string, path: string): UserError {
  if (error instanceof UserError) return error;
  return couldNot(codeOf(error), action, path, reasonOf(error));
}

/** Gives undefined if `work` fails with one of these system codes. */
export function tolerating<T>(codes: readonly string[], work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (codes.includes(systemCode(error) ?? '')) return undefined;
    throw error;
  }
}

/** Whether `work` was done, and did not fail with one of these system codes. */
export function succeeds(codes: readonly string[], work: () => unknown): boolean {
  return tolerating(codes, () => (work(), true)) ?? false;
}

/** For work that is only an aid. It fails on a disk that has gone or is closed to us, where the real work has the error worth showing. */
export function ifPossible<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (systemCode(error) === undefined) throw error;
    return undefined;
  }
}

/** How FAT, exFAT and many network disks say that they cannot do a thing at all. */
export const unsupported = ['EPERM', 'ENOTSUP', 'ENOSYS', 'EINVAL'];
