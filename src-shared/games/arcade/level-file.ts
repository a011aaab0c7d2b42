import { z } from 'zod';
import { UserError } from '../../failure';
import { parseStored } from '../../stored-format';
import { type LevelFormat, type NamedLevel, malformation } from './levels';

export const maxLevelFileBytes = 64 * 1024;
export const maxLevelNameLength = 60;

const fileFormat = {
  version: 1,
  schema: z.object({ game: z.string(), name: z.string().max(maxLevelNameLength), rows: z.array(z.string()) }),
};

/** Indented, so that the rows line up in a text editor. */
export function writeLevelFile(game: string, { name, rows }: NamedLevel): string {
  return `${JSON.stringify({ version: fileFormat.version, data: { game, name, rows } }, undefined, 2)}\n`;
}

export function refuseLevelFile(path: string, reason: string): never {
  throw new UserError('bad-input', `Could not import ${path}: ${reason}.`, path);
}

export function readLevelFile(game: string, format: LevelFormat, text: string, path: string): NamedLevel {
  const parsed = parseStored(fileFormat, text);
  if (parsed.kind === 'newer')
    refuseLevelFile(path, `it is from a newer Twindeck (format ${parsed.version})`);
  if (parsed.kind === 'damaged') refuseLevelFile(path, `it is not a level file (${parsed.reason})`);
  const { name, rows } = parsed.value;
  if (parsed.value.game !== game)
    refuseLevelFile(path, `it is a level for another game (${parsed.value.game})`);
  const problem = malformation(format, rows);
  if (problem) refuseLevelFile(path, problem);
  return { name, rows };
}
