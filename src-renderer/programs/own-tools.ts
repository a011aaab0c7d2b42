// The user's own editor and viewer, which stand in for Twindeck's.
import type { Address } from '@shared/places/place';
import { request } from '../app/ipc';
import { stored } from '../app/stored';
import { fileToOpen } from '../places/copies';

export const ownPrograms = () => stored('programs');

/** Gives false if the user has named no such program, so that Twindeck's own is to show the file. */
export async function openInOwn(
  tool: 'editor' | 'viewer',
  address: Address,
  line?: number,
): Promise<boolean> {
  await ownPrograms().loaded;
  const commandLine = ownPrograms().get()[tool].trim();
  if (commandLine === '') return false;
  const file = await fileToOpen(address);
  if (file !== undefined)
    await request('programs:open-in', { commandLine, files: [file], line: line || undefined });
  return true;
}
