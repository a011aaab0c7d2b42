// The same tests run on Windows, and on Linux with the Wine of scripts/wine.mjs.
import { realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, parse } from 'node:path';
import { root } from '../../scripts/setup/project.mjs';

/** A folder by two names: the one that the test uses, and the one that Windows does. */
export interface Folder {
  readonly here: string;
  readonly path: string;
}

export const isWine = process.platform !== 'win32';

const own = (path: string): Folder => ({ here: path, path });
const wines = (drive: string, name = ''): Folder => ({
  here: join(process.env.WINEPREFIX ?? '', 'dosdevices', drive.toLowerCase(), name),
  path: `${drive}\\${name}`,
});

export const app = isWine ? wines('C:', 'Twindeck app') : own(root);
export const firstDrive = isWine ? wines('C:') : own(realpathSync.native(tmpdir()));
/** On Windows, that of the checkout if it is another. */
export const secondDrive = isWine
  ? wines('D:')
  : parse(root).root === parse(firstDrive.path).root
    ? undefined
    : own(join(root, 'out'));
