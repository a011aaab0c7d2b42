import { locate } from '../archives/locate';
import { driveCandidates, spaceIfKnown } from './drives';
import { completeFolder, list } from './list';
import { matchMask } from './match-mask';
import { openTerminal, openingKind, runProgram } from './programs';
import { changeMode, propertiesOf } from './properties';
import { measureFolder } from './walk';

/** Everything that the panes ask of a disk. Any of it may never return. */
export const tasks = {
  list,
  locate,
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
