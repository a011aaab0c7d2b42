import nodeFs from 'node:fs';

/**
 * The file system, for users' files. Electron's own `fs` shows any *.asar file as a folder, so this is the
 * unpatched one. Pass every path through `native`.
 */
export const fs = (process.getBuiltinModule('original-fs') as typeof nodeFs | undefined) ?? nodeFs;

/** The file system that can see inside the packaged app, for Twindeck's own files. */
export const appFs = nodeFs;
