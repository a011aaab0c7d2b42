import { foldCase } from '../text/fold';

export const maxCompletions = 100;

/** Hidden folders are offered once their start is typed. */
export const completes = (prefix: string, name: string, isHidden = () => name.startsWith('.')): boolean =>
  prefix === '' ? !isHidden() : foldCase(name).startsWith(foldCase(prefix));
