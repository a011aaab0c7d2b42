// Turns hits into the lines that `twindeck find` prints.
import { binaryNote, withPlace } from '@shared/find/results';
import { type JobProblem, pathInside } from '@shared/jobs/job';
import { printable } from '@shared/text/format';
import { pathToBytes } from '@workers/disk/lossless';
import {
  type HitBatch,
  type HitRun,
  isContext,
  lineOf,
  placeOf,
  textEndOf,
  textOf,
  textStartOf,
} from '@workers/find/hits';

export type PathStyle = (path: string) => string;
export type Formatter = (batch: HitBatch) => string | Uint8Array;

const shownPath = ({ path, entry }: HitRun, style: PathStyle) => pathInside(style(path), entry?.inside);

function eachHit(
  batch: HitBatch,
  format: (run: HitRun, hit: number) => string,
  formatName: (run: HitRun) => string,
): string {
  let output = '';
  for (const run of batch.runs) {
    if (run.hitCount === 0) output += formatName(run);
    for (let hit = run.firstHit; hit < run.firstHit + run.hitCount; hit++) output += format(run, hit);
  }
  return output;
}

export function jsonFormatter(style: PathStyle): Formatter {
  return (batch) =>
    eachHit(
      batch,
      (run, hit) => {
        const match = {
          type: isContext(batch, run, hit) ? 'context' : 'match',
          path: style(run.path),
          inside: run.entry?.inside,
          place: placeOf(run, hit),
          line: lineOf(batch, run, hit),
          text: textOf(batch, hit),
        };
        return `${JSON.stringify(run.kind === 'binary' ? { ...match, binary: true } : match)}\n`;
      },
      (run) => `${JSON.stringify({ type: 'match', path: style(run.path), inside: run.entry?.inside })}\n`,
    );
}

export function jsonSkipped({ path, inside, reason }: JobProblem, style: PathStyle): string {
  return `${JSON.stringify({ type: 'skipped', path: style(path), inside, reason })}\n`;
}

/** Unless it `namesEntries`, a file inside an archive is printed as its archive. */
export function pathFormatter(style: PathStyle, isTerminal: boolean, namesEntries: boolean): Formatter {
  const lineOfRun = ({ path, entry }: HitRun) => {
    const whole = pathInside(style(path), namesEntries ? entry?.inside.map(printable) : undefined);
    return `${isTerminal ? printable(whole) : whole}\n`;
  };
  return ({ runs }) => pathToBytes(runs.map(lineOfRun).join(''));
}

/** A file's text must not be able to send a terminal commands. */
export function terminalFormatter(style: PathStyle): Formatter {
  return (batch) =>
    eachHit(
      batch,
      (run, hit) =>
        `${printable(`${shownPath(run, style)}:${lineOf(batch, run, hit)}:${run.kind === 'binary' ? binaryNote : withPlace(textOf(batch, hit), placeOf(run, hit))}`)}\n`,
      (run) => `${printable(style(run.path))}\n`,
    );
}

/** As grep does it: dashes around the number of a line of context, and -- between lines that are not neighbours. */
export function contextFormatter(style: PathStyle, isTerminal: boolean): Formatter {
  let last: { path: string; line: number } | undefined;
  const format = (batch: HitBatch, run: HitRun, hit: number) => {
    const [path, line] = [
      pathInside(style(run.path), run.entry?.inside.map(printable)),
      lineOf(batch, run, hit),
    ];
    const gap = last && (last.path !== path || last.line + 1 !== line) ? '--\n' : '';
    last = { path, line };
    const text = run.kind === 'binary' ? binaryNote : withPlace(textOf(batch, hit), placeOf(run, hit));
    const printed = [path, line, text].join(isContext(batch, run, hit) ? '-' : ':');
    return `${gap}${isTerminal ? printable(printed) : printed}\n`;
  };
  return (batch) =>
    pathToBytes(
      eachHit(
        batch,
        (run, hit) => format(batch, run, hit),
        () => '',
      ),
    );
}

/** For a pipe or a file. It works on bytes, since making a million strings would take longer than the search. */
export function byteFormatter(style: PathStyle): Formatter {
  const note = Buffer.from(binaryNote);
  const maxDigits = 16;
  return (batch) => {
    // An archive's names are as untrusted as a file's text, and one with a line end would forge a result.
    const paths = batch.runs.map(({ path, entry }) =>
      pathToBytes(pathInside(style(path), entry?.inside.map(printable))),
    );
    const room = batch.runs.reduce(
      (sum, run, index) =>
        sum +
        (run.hitCount + 1) * ((paths[index]?.length ?? 0) + maxDigits + 3) +
        note.length +
        (run.places?.reduce((bytes, place) => bytes + 3 * place.length + 3, 0) ?? 0),
      0,
    );
    const output = Buffer.allocUnsafe(batch.text.length + room);
    let end = 0;
    const append = (bytes: Uint8Array, from: number, to: number) => {
      for (let at = from; at < to; at++) output[end++] = bytes[at] as number;
    };
    batch.runs.forEach((run, index) => {
      const path = paths[index] as Buffer;
      for (let hit = run.firstHit; hit < run.firstHit + run.hitCount; hit++) {
        output.set(path, end);
        end += path.length;
        const label = `:${lineOf(batch, run, hit)}:`;
        for (let at = 0; at < label.length; at++) output[end++] = label.charCodeAt(at);
        if (run.places) end += output.write(withPlace('', placeOf(run, hit)), end);
        if (run.kind === 'binary') append(note, 0, note.length);
        else append(batch.text, textStartOf(batch, hit), textEndOf(batch, hit));
        output[end++] = 0x0a;
      }
    });
    return output.subarray(0, end);
  };
}
