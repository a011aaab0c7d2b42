// Hidden folders and installed packages hold most names, and few that anyone looks for.

const ofThisSystem = process.platform === 'darwin' ? '|(?<=^~/)Library' : '';
const detour = new RegExp(
  String.raw`[/\\](?=\.|(node_modules|AppData|\$Recycle\.Bin${ofThisSystem})([/\\]|$))`,
  'gi',
);

export const isOutOfTheWay = (path: string): boolean => path.search(detour) >= 0;

/** Where the last such part of a path starts; 0 if it has none. */
export const lastDetourIn = (path: string): number => ([...path.matchAll(detour)].at(-1)?.index ?? -1) + 1;
