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
import { isUtf16 } from '@shared/text/encodings';
import { codeOf, ifPossible, reasonOf } from '../disk/errors';
import { follow } from '../disk/inspect';
import { pathFromBytes, realPath } from '../disk/lossless';
import { readWholeFile } from '../disk/whole-file';
import { decodeText } from '../text/decode-text';
import type { Supervisor } from '../transfer/supervisor';
import { digestOf } from './digest';

const maxListBytes = 100e6;

type Wanted = Listed & { readonly path: string };

const linesOf = (text: string) => text.split(text.includes('\n') ? /\r?\n/ : '\r');

/** Each line as its bytes have it, which is how Linux names files, and as text in the list's encoding. */
function readingsOf(bytes: Buffer): (readonly [exact: string, decoded: string])[] {
  const { encoding, text } = decodeText(bytes);
  const decoded = linesOf(text);
  if (isUtf16(encoding)) return decoded.map((line) => [line, line]);
  return linesOf(bytes.toString('latin1').replace(/^\xEF\xBB\xBF/, '')).map((line, index) => [
    pathFromBytes(Buffer.from(line, 'latin1')),
    decoded[index] ?? '',
  ]);
}

/** Names are relative to the list's folder. One that is not there may be spelled as another system does it. */
function locate(name: string, decodedName: string, folder: string): { name: string; path: string } {
  const base = isAbsolute(name) || !name.includes('..') ? folder : realPath(folder);
  const isThere = (spelling: string) => ifPossible(() => follow(resolve(base, spelling))) !== undefined;
  const respelt = decodedName.replaceAll('\\', '/').trim();
  const others = respelt === '' ? [] : [respelt, respelt.normalize('NFC'), respelt.normalize('NFD')];
  const found = [...new Set([name, ...others])].find(isThere) ?? name;
  return { name: found, path: resolve(base, found) };
}

async function readList(list: string): Promise<(Wanted | Checked)[]> {
  const entries = readingsOf(await readWholeFile(list, maxListBytes)).flatMap(
    ([line, decoded], index): Wanted | Checked | [] => {
      if (/^\s*([#;]|$)/.test(line)) return [];
      const listed = parseChecksumLine(line);
      if (!listed || listed.name.includes('\0'))
        return {
          verdict: 'bad-line',
          name: `${basename(list)}, line ${index + 1}`,
          path: list,
          detail: decoded.slice(0, 200),
        };
      const name = listed.name || splitExtension(basename(list))[0];
      return { ...listed, ...locate(name, parseChecksumLine(decoded)?.name ?? '', dirname(list)) };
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
