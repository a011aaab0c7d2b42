import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, closeSync, openSync, readFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { basename } from 'node:path';
import { test } from '@playwright/test';
import { resultsFile } from '../../scripts/docs/figures.mjs';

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

interface Target {
  atMost?: number;
  atLeast?: number;
}

function print(name: string, value: number, unit: string, { atMost, atLeast }: Target, details: string) {
  const range =
    atMost === undefined ? `≥ ${atLeast}` : atLeast === undefined ? `≤ ${atMost}` : `${atLeast} to ${atMost}`;
  const goal = (atMost ?? atLeast) === undefined ? '' : range + unit;
  const isMet = value <= (atMost ?? Infinity) && value >= (atLeast ?? -Infinity);
  const digits = Math.abs(value) < 10 && (unit === '×' || !Number.isInteger(value)) ? 2 : 0;
  const figure =
    value.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits }) + unit;
  console.log(
    `${name.padEnd(72)} ${figure.padStart(10)}  ${goal && `${isMet ? 'met   ' : 'MISSED'} ${goal}`}  ${details}`,
  );
  return { name, figure, goal, isMet };
}

function record(figure: object) {
  const { file, title } = test.info();
  const origin = { run: process.env.TWINDECK_BENCH_RUN, bench: basename(file, '.bench.ts'), test: title };
  appendFileSync(resultsFile, `${JSON.stringify({ ...origin, ...figure })}\n`);
}

/** Prints a figure that helps to judge a run, and is no part of the docs. */
export function note(name: string, value: number, unit: string, target: Target = {}, details = '') {
  print(name, value, unit, target, details);
}

/**
 * Prints one figure against its target, and records it as a row of docs/performance.md, so `name` must stand alone.
 * `details` are only printed. A miss is reported, not thrown: the figures are the result.
 */
export function report(name: string, value: number, unit: string, target: Target = {}, details = '') {
  record(print(name, value, unit, target, details));
}

/** The same for two times. `name` is "JOB ÷ PEER". */
export function reportRatio(
  name: string,
  { ratio, oursMs, peerMs }: Awaited<ReturnType<typeof alternate>>,
  atMost?: number,
  details = '',
) {
  const times = `(${oursMs.toFixed(0)} ms against ${peerMs.toFixed(0)} ms)`;
  record({ ...print(name, ratio, '×', { atMost }, `${times} ${details}`), oursMs, peerMs });
}
