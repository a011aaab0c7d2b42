// Checksum files as sha256sum, md5sum and their kin write and read them.

export const algorithms = ['sha256', 'sha512', 'sha1', 'md5'] as const;
export type Algorithm = (typeof algorithms)[number];

export const algorithmNames: Readonly<Record<Algorithm, string>> = {
  sha256: 'SHA-256',
  sha512: 'SHA-512',
  sha1: 'SHA-1',
  md5: 'MD5',
};

const algorithmOfLength: Readonly<Record<number, string>> = {
  32: 'md5',
  40: 'sha1',
  56: 'sha224',
  64: 'sha256',
  96: 'sha384',
  128: 'sha512',
};

export const isNamedLikeChecksums = (name: string): boolean =>
  /\.(md5|sha(1|224|256|384|512)?)(sums?)?$|^((md5|sha\d+)sums?|checksums?)(\.txt)?$/i.test(name);

export const algorithmNamedBy = (path: string): Algorithm | undefined =>
  algorithms.find((algorithm) => path.toLowerCase().endsWith(`.${algorithm}`));

const escapes: Readonly<Record<string, string>> = { '\\': '\\\\', '\n': '\\n', '\r': '\\r' };

/** A line that begins with a backslash has an escaped name. The name "-" would stand for standard input. */
export function checksumLine(digest: string, name: string): string {
  const escaped = name === '-' ? './-' : name.replace(/[\\\n\r]/g, (character) => escapes[character] ?? '');
  return `${/[\\\n\r]/.test(name) ? '\\' : ''}${digest}  ${escaped}\n`;
}

export interface Listed {
  /** As Node's `crypto` names it. */
  readonly algorithm: string;
  readonly digest: string;
  /** Empty on a line that holds only the digest. */
  readonly name: string;
}

/** Reads the plain form, and BSD's "SHA256 (name) = digest". Undefined for anything else. */
export function parseChecksumLine(line: string): Listed | undefined {
  const isEscaped = /^\s*\\/.test(line);
  const text = line.replace(/^\s*\\?/, '');
  const {
    digest = '',
    name = '',
    tag,
  } = (
    /^(?<digest>[\da-f]+)(?:[ \t][ *]?(?<name>.*))?$/is.exec(text) ??
    /^(?<tag>[\w-]+) ?\((?<name>.+)\) ?= (?<digest>[\da-f]+)\s*$/is.exec(text)
  )?.groups ?? {};
  const algorithm = algorithmOfLength[digest.length];
  if (!algorithm || (tag && tag.toLowerCase().replace(/2?-/, '') !== algorithm)) return undefined;
  const unescape = (_: string, letter: string) => ({ n: '\n', r: '\r' })[letter] ?? letter;
  return {
    algorithm,
    digest: digest.toLowerCase(),
    name: isEscaped ? name.replace(/\\([\\nr])/g, unescape) : name,
  };
}

/** From the worst to the best. */
export const verdicts = ['differs', 'missing', 'unreadable', 'bad-line', 'matches'] as const;
export type Verdict = (typeof verdicts)[number];

export interface Checked {
  readonly verdict: Verdict;
  /** As listed, or which line. */
  readonly name: string;
  readonly path: string;
  readonly detail: string;
}

export interface Verification {
  /** The worst first, and at most `maxChecked` of them. */
  readonly rows: readonly Checked[];
  readonly counts: Readonly<Record<Verdict, number>>;
}

export const maxChecked = 100_000;
