import { basename, dirname, isAbsolute, resolve } from 'node:path';
import {
  type Checked,
  type Listed,
  type Verification,
  maxChecked,
  parseChecksumLine,
  verdicts,
} from '@shared/checksums/format';
import { UserError } from '@shared/failure';
import { splitExtension } from '@shared/files/paths';
import { codeOf, ifPossible, reasonOf } from '../disk/errors';
import { follow } from '../disk/inspect';
import { pathFromBytes, realPath } from '../disk/lossless';
import { readWholeFile } from '../disk/whole-file';
import type { Supervisor } from '../transfer/supervisor';
import { digestOf } from './digest';

const maxListBytes = 100e6;

type Wanted = Listed & { readonly path: string };

/** Windows PowerShell writes UTF-16. */
function linesOf(bytes: Buffer): string[] {
  const isWide = bytes[0] === 0xff && bytes[1] === 0xfe;
  const lines = bytes.toString(isWide ? 'utf16le' : 'latin1').split(/\r?\n/);
  return lines.map((line) =>
    (isWide ? line : pathFromBytes(Buffer.from(line, 'latin1'))).replace(/^\uFEFF/, ''),
  );
}

/** Names are relative to the list's folder. In one that was made on Windows, backslashes part the folders. */
function locate(name: string, folder: string): string {
  const base = isAbsolute(name) || !name.includes('..') ? folder : realPath(folder);
  const path = resolve(base, name);
  const respelt = resolve(base, name.replaceAll('\\', '/'));
  return respelt !== path && ifPossible(() => !follow(path) && follow(respelt)) ? respelt : path;
}

async function readList(list: string): Promise<(Wanted | Checked)[]> {
  const entries = linesOf(await readWholeFile(list, maxListBytes)).flatMap(
    (line, index): Wanted | Checked | [] => {
      if (/^\s*([#;]|$)/.test(line)) return [];
      const listed = parseChecksumLine(line);
      if (!listed || listed.name.includes('\0'))
        return {
          verdict: 'bad-line',
          name: `${basename(list)}, line ${index + 1}`,
          path: list,
          detail: line.slice(0, 200),
        };
      const name = listed.name || splitExtension(basename(list))[0];
      return { ...listed, name, path: locate(name, dirname(list)) };
    },
  );
  if (entries.some((entry) => 'digest' in entry)) return entries;
  throw new UserError('bad-input', `${list} holds no MD5, SHA-1 or SHA-2 checksums.`, list);
}

function check({ name, path, algorithm, digest }: Wanted, supervisor: Supervisor): Checked {
  supervisor.control.checkpoint();
  try {
    const actual = digestOf(path, algorithm, supervisor);
    if (actual === digest) return { verdict: 'matches', name, path, detail: digest };
    return {
      verdict: 'differs',
      name,
      path,
      detail: `Listed ${digest.slice(0, 12)}…, but is ${actual.slice(0, 12)}…`,
    };
  } catch (error) {
    if (codeOf(error) === 'cancelled') throw error;
    if (codeOf(error) === 'not-found') return { verdict: 'missing', name, path, detail: '' };
    return { verdict: 'unreadable', name, path, detail: reasonOf(error) };
  } finally {
    supervisor.progress.addDone(0, 1);
  }
}

export async function verifyChecksums(
  lists: readonly string[],
  supervisor: Supervisor,
): Promise<Verification> {
  const read = [];
  for (const list of lists) read.push(await readList(list));
  const entries = read.flat();
  for (const entry of entries) {
    supervisor.control.checkpoint();
    if ('digest' in entry)
      supervisor.progress.addTotal(Number(ifPossible(() => follow(entry.path))?.size ?? 0), 1);
  }
  supervisor.progress.markTotalFinal();
  const checked = entries.map((entry) => ('digest' in entry ? check(entry, supervisor) : entry));
  const groups = verdicts.map(
    (verdict) => [verdict, checked.filter((row) => row.verdict === verdict)] as const,
  );
  return {
    rows: groups.flatMap(([, rows]) => rows).slice(0, maxChecked),
    counts: Object.fromEntries(
      groups.map(([verdict, rows]) => [verdict, rows.length]),
    ) as Verification['counts'],
  };
}
