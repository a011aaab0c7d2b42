// The parts that only the window reaches, for tests to call inside Windows.
export { isAlive, thisOwner } from '@main/journal/owner';
export { system } from '@workers/disk/system/system';
export { findProgram } from '@workers/files/find-program';
export { list, subfoldersOf } from '@workers/files/list';
export { watchFolder } from '@workers/files/watch-folder';
