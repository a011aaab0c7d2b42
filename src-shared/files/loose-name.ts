import { foldCase } from '../text/fold';

/**
 * The same for any two names, or paths, that some disk takes for one: in another case, with accents stored another
 * way, or with the dots and spaces at the end that FAT and Windows drop.
 */
export function looseName(name: string): string {
  return foldCase(name).replace(/(?<![. ])[. ]+(?=$|[/\\])/g, '');
}
