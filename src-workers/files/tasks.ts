import { flag } from '@shared/files/listing';
import { parseMask } from '@shared/masks/mask';
import { driveCandidates, spaceIfKnown } from './drives';
import { completeFolder, list } from './list';
import { openTerminal, openingKind, runProgram } from './programs';
import { changeMode, propertiesOf } from './properties';
import { measureFolder } from './walk';

/** A mask can be a regular expression that never ends, so it too is matched where it can be stopped. */
function matchMask({ mask, names, flags }: { mask: string; names: string; flags: Uint8Array }): Uint8Array {
  const parsed = parseMask(mask, 'mark');
  const all = names.split('\0');
  return flags.map((kind, entry) => {
    const name = all[entry] ?? '';
    return Number(kind & flag.folder ? parsed.matchesFolder(name) : parsed.matchesFile(name));
  });
}

/** Everything that the panes ask of a disk. Any of it may never return. */
export const tasks = {
  list,
  completeFolder,
  measureFolder,
  matchMask,
  driveCandidates,
  spaceIfKnown,
  properties: (paths: readonly string[]) => paths.map(propertiesOf),
  changeMode,
  openingKind,
  runProgram,
  openTerminal,
};

export type Tasks = typeof tasks;
