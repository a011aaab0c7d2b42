// The languages that scans can be read in: those that ship, and the files that the user has added.
import { join } from 'node:path';
import { languagesIn, shippedLanguages } from '@shared/documents/ocr-languages';
import { UserError } from '@shared/failure';
import { builtFile } from '@workers/built-file';
import { diskError, systemCode } from '@workers/disk/errors';
import { fs } from '@workers/disk/fs';
import { native } from '@workers/disk/lossless';
import type { Language } from '@workers/documents/ocr/protocol';
import { dataFolder } from '../store/folders';

const addedFolder = () => join(dataFolder(), 'languages');

export async function knownLanguages(): Promise<Language[]> {
  const paths = new Map(
    Object.keys(shippedLanguages).map((code) => [code, builtFile(`${code}.traineddata.gz`)]),
  );
  const folder = addedFolder();
  const names = await fs.promises.readdir(native(folder)).catch((error: unknown) => {
    if (systemCode(error) === 'ENOENT') return [];
    throw diskError(error, 'read', folder);
  });
  for (const name of names.toSorted((a, b) => a.localeCompare(b))) {
    const [, code] = /^(\w+)\.traineddata(?:\.gz)?$/.exec(name) ?? [];
    if (code && !paths.has(code)) paths.set(code, join(folder, name));
  }
  return [...paths].map(([code, path]) => ({ code, path }));
}

/** `list` is like "eng+ukr". Throws a UserError. */
export async function languagesOf(list: string): Promise<Language[]> {
  const known = await knownLanguages();
  const choices = `Choose from ${known.map(({ code }) => code).join(', ')}`;
  const codes = languagesIn(list);
  if (codes.length === 0) throw new UserError('bad-input', `Scans need a language. ${choices}.`);
  return codes.map((code) => {
    const language = known.find((each) => each.code === code);
    if (language) return language;
    throw new UserError(
      'bad-input',
      `Unknown language "${code}" for scans. ${choices}, or put ${code}.traineddata in ${addedFolder()}.`,
    );
  });
}
