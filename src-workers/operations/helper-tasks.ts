import { knock, requireReadable } from '../disk/reach';
import { driveCandidates, spaceIfKnown } from '../files/drives';
import { glance } from '../files/glance';
import { completeFolder, list, subfoldersOf } from '../files/list';
import { matchMask } from '../files/match-mask';
import { openTerminal, openingKind, runProgram } from '../files/programs';
import { propertiesOf } from '../files/properties';
import { measureFolder } from '../files/walk';
import { resolveFolder, resolveInside, resolveItem, resolveItems } from '../places/resolve';
import { later } from './later';

const trash = () => import('../files/list-trash');
const viewer = () => import('../viewer/tasks');

/** Everything short that main asks of a user's disk. Any of it may never return. */
export const helperTasks = {
  start: () => {},
  knock,
  requireReadable,
  list,
  resolveFolder,
  resolveInside,
  resolveItem,
  resolveItems,
  completeFolder,
  subfoldersOf,
  measureFolder,
  matchMask,
  glance,
  driveCandidates,
  spaceIfKnown,
  properties: (paths: readonly string[]) => paths.map(propertiesOf),
  openingKind,
  runProgram,
  openTerminal,
  applicationsFor: later(async () => (await import('../programs/applications')).applicationsFor),
  openWith: later(async () => (await import('../programs/applications')).openWith),
  launch: later(async () => (await import('../programs/launch')).launch),
  binsAt: later(async () => (await trash()).binsAt),
  listTrash: later(async () => (await trash()).listTrash),
  originsOf: later(async () => (await trash()).originsOf),
  readFile: later(async () => (await viewer()).readFile),
  versionOf: later(async () => (await viewer()).versionOf),
  inspectViewed: later(async () => (await import('../viewer/inspect')).inspectViewed),
  readPages: later(async () => (await viewer()).readPages),
  readBytes: later(async () => (await viewer()).readBytes),
  readPiece: later(async () => (await viewer()).readPiece),
  thumbnailSource: later(async () => (await import('../looks/thumbnail-source')).thumbnailSource),
  findMovedLine: later(async () => (await import('../viewer/moved-line')).findMovedLine),
  findPlace: later(async () => (await viewer()).findPlace),
  findOffset: later(async () => (await viewer()).findOffset),
  countLinesIn: later(async () => (await viewer()).countLinesIn),
  searchStep: later(async () => (await viewer()).searchStep),
  timeRegex: later(async () => (await viewer()).timeRegex),
  loadText: later(async () => (await viewer()).loadText),
  compareText: later(async () => (await viewer()).compareText),
  saveText: later(async () => (await import('../viewer/editable')).saveEditable),
  listFolders: later(async () => (await import('../goto/list-folders')).listFolders),
  readLevelText: later(async () => (await import('../arcade/level-text')).readLevelText),
  startingWork: later(async () => (await import('../find/roots')).startingWork),
  readContext: later(async () => (await import('../find/context-lines')).readContext),
  isDocumentFile: later(async () => (await import('../documents/recognise-file')).isDocumentFile),
};

export type HelperTask = keyof typeof helperTasks;
export type HelperInput<Task extends HelperTask> = Parameters<(typeof helperTasks)[Task]>[0];
export type HelperOutput<Task extends HelperTask> = Awaited<ReturnType<(typeof helperTasks)[Task]>>;

export interface HelperRequest {
  readonly task: HelperTask;
  readonly input: unknown;
}
