import { type ParseArgsConfig, parseArgs } from 'node:util';
import { UserError } from '@shared/failure';

export const exitStatus = { success: 0, incomplete: 1, couldNotStart: 2 } as const;

/** commands/NAME.ts exports one of these as `command`, and so becomes `twindeck NAME`. */
export interface Command {
  /** One line for `twindeck --help`. */
  readonly summary: string;
  /** The whole of `twindeck NAME --help`. */
  readonly help: string;
  /** Resolves to the exit status. A thrown UserError is printed, and the status is 2. */
  run(args: string[]): Promise<number>;
}

/** Reads options and positional arguments; a mistake becomes a UserError. */
export function parseArguments<const Options extends NonNullable<ParseArgsConfig['options']>>(
  args: string[],
  options: Options,
) {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    const unknown = /^Unknown option '(.+?)'/.exec((error as Error).message)?.[1];
    const message = unknown
      ? `Unknown option ${unknown}. See --help; put -- before an argument that starts with a dash.`
      : (error as Error).message;
    throw new UserError('bad-input', message);
  }
}

/** The value of an option that takes one of a few words. */
export function oneOf<const Word extends string>(
  words: readonly Word[],
  option: string,
  given: string,
): Word {
  const word = words.find((candidate) => candidate === given);
  if (word !== undefined) return word;
  throw new UserError('bad-input', `--${option} takes one of ${words.join(', ')}; not "${given}".`);
}

/** Messages go to stderr, so that stdout holds only results. */
export function printMessage(message: string): void {
  process.stderr.write(`twindeck: ${message}\n`);
}
