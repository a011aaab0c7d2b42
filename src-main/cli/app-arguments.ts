import { resolve } from 'node:path';
import { type LaunchRequest, launchViews } from '@shared/app/launch-request';
import { UserError } from '@shared/failure';
import { parseArguments } from './command';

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
  const [left, right] = positionals.map((path) => resolve(workingFolder, path));
  return { view, left, right };
}
