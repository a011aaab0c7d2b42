import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type LaunchRequest, launchViews } from '@shared/app/launch-request';
import { UserError } from '@shared/failure';
import { parseArguments } from './command';

/** A desktop may hand over a folder as a file:// address. */
function pathOf(argument: string): string {
  try {
    return argument.startsWith('file://') ? fileURLToPath(argument) : argument;
  } catch {
    throw new UserError('bad-input', `${argument} is not the address of a folder on this computer.`);
  }
}

/** Reads `twindeck [LEFT [RIGHT]] [--view NAME]`. */
export function parseAppArguments(args: string[], workingFolder: string): LaunchRequest {
  const { values, positionals } = parseArguments(args, { view: { type: 'string' } });
  const view = launchViews.find((name) => name === values.view);
  if (values.view !== undefined && !view) {
    throw new UserError(
      'bad-input',
      `There is no view "${values.view}". Choose from: ${launchViews.join(', ')}.`,
    );
  }
  if (positionals.length > 2) {
    throw new UserError(
      'bad-input',
      `"${positionals[0]}" is not a command, and the app opens two folders at most. See twindeck --help.`,
    );
  }
  const [left, right] = positionals.map((path) => resolve(workingFolder, pathOf(path)));
  return { view, left, right };
}
