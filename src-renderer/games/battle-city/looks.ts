import type { Options } from '@shared/games/rules';
import type { Look } from './look';
import { reef } from './reef/reef';
import { tanks } from './tanks/tanks';

export function lookFor(options: Options): Look {
  return options.look === 'reef' ? reef : tanks;
}
