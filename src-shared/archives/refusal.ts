import { UserError } from '../ipc/failure';

/** `what` completes "Twindeck cannot …". */
export function refusalInArchive(what: string): UserError {
  return new UserError('read-only', `Twindeck cannot ${what} inside an archive. F5 copies files out of it.`);
}

export function refusalToAdd(archive: string): UserError {
  const advice = 'Unpack it with Alt+F9, and pack the files again with Alt+F5.';
  return new UserError('read-only', `Twindeck cannot add to the archive ${archive}. ${advice}`, archive);
}
