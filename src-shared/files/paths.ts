// Path logic without a disk, for either kind of system. Names are kept exactly: nothing is trimmed or folded.
import { isServerPath, pathOnServer, serverOf } from '../servers/address';

export interface PathPart {
  readonly name: string;
  readonly path: string;
}

export interface Paths {
  readonly separator: '/' | '\\';
  /** "/", "C:\", "\\server\share\", "sftp://host/" or "trash://"; empty for a relative path. */
  readonly root: (path: string) => string;
  readonly isAbsolute: (path: string) => boolean;
  /** Removes ".", "..", doubled and trailing separators, and Windows' "\\?\", which Node adds itself. */
  readonly normalize: (path: string) => string;
  /** Appends names to a folder, verbatim. */
  readonly join: (folder: string, ...names: string[]) => string;
  /** What a user typed while in `folder`, as a whole path. With `home`, a leading ~ stands for it. */
  readonly resolve: (folder: string, typed: string, home?: string) => string;
  /** A root is its own parent. */
  readonly parent: (path: string) => string;
  /** The last name; a root is its own name. */
  readonly name: (path: string) => string;
  /** The root and each folder down to `path`, as for a breadcrumb. */
  readonly parts: (path: string) => PathPart[];
  /** Whether `path` is `folder` or lies below it, by spelling alone. Case is ignored on Windows and macOS. */
  readonly contains: (folder: string, path: string) => boolean;
  /** Why this cannot be the name of one new file, as a sentence; undefined if it can. */
  readonly nameProblem: (name: string) => string | undefined;
}

const maxNameLength = 255;
const windowsDevice = /^(CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(COM|LPT)[1-9¹²³]) *(\.|$)/i;

/** "report.pdf" → ["report", "pdf"]. A leading or trailing dot starts no extension. */
export function splitExtension(name: string): [stem: string, extension: string] {
  const dot = name.lastIndexOf('.');
  return dot <= 0 || dot === name.length - 1 ? [name, ''] : [name.slice(0, dot), name.slice(dot + 1)];
}

function lengthOnLinux(name: string): number {
  let bytes = 0;
  for (const character of name) {
    const code = character.codePointAt(0) ?? 0;
    const isStrayByte = code >= 0xdc80 && code <= 0xdcff;
    bytes += code < 0x80 || isStrayByte ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
  }
  return bytes;
}

function windowsNameProblem(name: string): string | undefined {
  const forbidden = /[\\<>:"|?*]/.exec(name);
  if (forbidden) return `On Windows a name cannot contain ${forbidden[0]}.`;
  // oxlint-disable-next-line no-control-regex
  if (/[\0-\x1f]/.test(name)) return 'On Windows a name cannot contain control characters.';
  if (/[. ]$/.test(name)) return 'On Windows a name cannot end with a dot or a space.';
  const device = windowsDevice.exec(name);
  return device ? `Windows reserves the name ${device[1]?.toUpperCase()} for a device.` : undefined;
}

function nameProblem(name: string, platform: string): string | undefined {
  if (name === '') return 'The name is empty.';
  if (name === '.' || name === '..') return `"${name}" cannot be a name.`;
  if (name.includes('/')) return 'A name cannot contain /.';
  if (name.includes('\0')) return 'A name cannot contain a NUL character.';
  const countsCharacters = platform === 'win32' || platform === 'darwin';
  if ((countsCharacters ? name.length : lengthOnLinux(name)) > maxNameLength)
    return `The name is longer than ${maxNameLength} ${countsCharacters ? 'characters' : 'bytes'}.`;
  return platform === 'win32' ? windowsNameProblem(name) : undefined;
}

function splitWindowsRoot(path: string): [root: string, rest: string] {
  const plain = path
    .replaceAll('/', '\\')
    .replace(/^\\\\\?\\UNC\\/i, '\\\\')
    .replace(/^\\\\[?.]\\(?=[a-z]:)/i, '');
  if (/^[a-z]:/i.test(plain)) return [`${plain.slice(0, 2).toUpperCase()}\\`, plain.slice(2)];
  const share = /^\\\\([^\\]+)\\+([^\\]+)/.exec(plain);
  return share ? [`\\\\${share[1]}\\${share[2]}\\`, plain.slice(share[0].length)] : ['', plain];
}

function splitRoot(path: string, isWindows: boolean): [root: string, rest: string] {
  if (isServerPath(path)) return [`${serverOf(path)}/`, pathOnServer(path)];
  const scheme = /^[a-z]{2,}:\/\//.exec(path)?.[0];
  if (scheme) return [scheme, path.slice(scheme.length)];
  return isWindows ? splitWindowsRoot(path) : [path.startsWith('/') ? '/' : '', path];
}

/** `platform` is as Node names it: 'linux', 'darwin', 'win32'. */
export function pathsFor(platform: string): Paths {
  const isWindows = platform === 'win32';
  const separator = isWindows ? '\\' : '/';
  const separatorOf = (path: string) => (isWindows && !isServerPath(path) ? '\\' : '/');

  function split(path: string): { root: string; names: string[] } {
    const [root, rest] = splitRoot(path, isWindows);
    const names: string[] = [];
    for (const name of rest.split(separatorOf(root))) {
      if (name === '' || name === '.') continue;
      if (name !== '..') names.push(name);
      else if (names.length > 0 && names.at(-1) !== '..') names.pop();
      else if (root === '') names.push(name);
    }
    return { root, names };
  }

  const assemble = (root: string, names: readonly string[]) => root + names.join(separatorOf(root)) || '.';
  const root = (path: string) => split(path).root;
  const normalize = (path: string) => {
    const parsed = split(path);
    return assemble(parsed.root, parsed.names);
  };
  const join = (folder: string, ...names: string[]) =>
    names.reduce(
      (path, name) => (path.endsWith(separatorOf(folder)) ? path : path + separatorOf(folder)) + name,
      folder,
    );
  const comparable = (path: string) => {
    if (isServerPath(path)) return normalize(path);
    if (platform === 'darwin') return normalize(path).normalize('NFC').toLowerCase();
    return isWindows ? normalize(path).toLowerCase() : normalize(path);
  };

  return {
    separator,
    root,
    normalize,
    join,
    isAbsolute: (path) => root(path) !== '',
    resolve(folder, typed, home) {
      if (home !== undefined && (isWindows ? /^~([\\/]|$)/ : /^~(\/|$)/).test(typed))
        return normalize(join(home, typed.slice(1)));
      if (root(typed) !== '') return normalize(typed);
      return normalize(join(isWindows && /^[\\/]/.test(typed) ? root(folder) : folder, typed));
    },
    parent(path) {
      const parsed = split(path);
      return assemble(parsed.root, parsed.names.slice(0, -1));
    },
    name(path) {
      const parsed = split(path);
      return parsed.names.at(-1) ?? parsed.root;
    },
    parts(path) {
      const { root: top, names } = split(path);
      const below = names.map((name, index) => ({ name, path: assemble(top, names.slice(0, index + 1)) }));
      return top
        ? [{ name: isWindows || isServerPath(top) ? top.slice(0, -1) : top, path: top }, ...below]
        : below;
    },
    contains: (folder, path) => join(comparable(path), '').startsWith(join(comparable(folder), '')),
    nameProblem: (name) => nameProblem(name, platform),
  };
}
