import { basename } from 'node:path';
import type { Command } from './command';

/** Each subcommand's name, with the function that loads it. */
export const commands = new Map(
  Object.entries(import.meta.glob<{ command: Command }>('./commands/*.ts')).map(([path, load]) => [
    basename(path, '.ts'),
    load,
  ]),
);
