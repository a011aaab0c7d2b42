import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { devNull } from 'node:os';

export function median(values: readonly number[]) {
  return percentile(values, 50);
}

export function percentile(values: readonly number[], percent: number) {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor((sorted.length * percent) / 100))] ?? NaN;
}

/** For how long, in all, a virtual machine's host has kept its cores from running. Only Linux tells. */
export function stolenMs() {
  if (process.platform !== 'linux') return 0;
  const ticks = readFileSync('/proc/stat', 'utf8').split(/\s+/)[8];
  return Number(ticks) * 10;
}

/** The wall time of a program in ms, with its stdout sent to the file `output`. */
export async function timeProgram(
  command: string,
  args: string[],
  { output = devNull, env = process.env } = {},
) {
  const stdout = openSync(output, 'w');
  const start = performance.now();
  const [status] = await once(spawn(command, args, { stdio: ['ignore', stdout, 'inherit'], env }), 'exit');
  const elapsedMs = performance.now() - start;
  closeSync(stdout);
  if (status !== 0 && status !== 1) throw new Error(`${command} ended with status ${status}`);
  return elapsedMs;
}

/** Runs two timers in turn, after one unmeasured round, and gives the medians of the times and of their ratios. */
export async function alternate(ours: () => Promise<number>, peer: () => Promise<number>, rounds = 7) {
  const pairs: [number, number][] = [];
  for (let round = 0; round <= rounds; round++) pairs.push([await ours(), await peer()]);
  pairs.shift();
  return {
    oursMs: median(pairs.map(([time]) => time)),
    peerMs: median(pairs.map(([, time]) => time)),
    ratio: median(pairs.map(([a, b]) => a / b)),
  };
}

/** Prints one figure against its target. A miss is reported, not thrown: the figures are the result. */
export function report(
  name: string,
  value: number,
  unit: string,
  target: { atMost?: number; atLeast?: number } = {},
  details = '',
) {
  const { atMost, atLeast } = target;
  const goal = atMost !== undefined ? `≤ ${atMost}` : atLeast !== undefined ? `≥ ${atLeast}` : '';
  const isMet = value <= (atMost ?? Infinity) && value >= (atLeast ?? -Infinity);
  const figure = `${value.toFixed(Math.abs(value) < 10 ? 2 : 0)}${unit}`;
  console.log(
    `${name.padEnd(56)} ${figure.padStart(10)}  ${goal ? `${isMet ? 'met   ' : 'MISSED'} ${goal}${unit}` : ''}  ${details}`,
  );
}

export function reportRatio(name: string, result: Awaited<ReturnType<typeof alternate>>, atMost: number) {
  report(
    name,
    result.ratio,
    '×',
    { atMost },
    `(${result.oursMs.toFixed(0)} ms against ${result.peerMs.toFixed(0)} ms)`,
  );
}
