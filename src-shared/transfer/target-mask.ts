import { splitExtension } from '../files/paths';
import { UserError } from '../failure';

/** As in Total Commander, a star in a typed name stands for the old name, or after the last dot for its extension. */
export function applyTargetMask(mask: string, oldName: string): string {
  if (!mask.includes('*') || mask === oldName) return mask;
  const [stemMask, extensionMask] = splitExtension(mask);
  if (extensionMask === '') return mask.replaceAll('*', () => oldName);
  const [stem, extension] = splitExtension(oldName);
  const newExtension = extensionMask.replaceAll('*', () => extension);
  return stemMask.replaceAll('*', () => stem) + (newExtension && `.${newExtension}`);
}

/** A typed target for these names, with any mask in its last part worked out. */
export function unmaskTarget(typed: string, names: readonly string[], separator: string): string {
  const start = Math.max(typed.lastIndexOf('/'), typed.lastIndexOf(separator)) + 1;
  const [folder, mask] = [typed.slice(0, start), typed.slice(start)];
  if (!mask.includes('*')) return typed;
  if (mask === '*' || mask === '*.*') return folder || `.${separator}`;
  if (names.length === 1) return folder + applyTargetMask(mask, names[0] ?? '');
  throw new UserError(
    'bad-input',
    `${mask} can rename only one item; use Multi-rename for more. For a folder of that name, end with ${separator}.`,
  );
}
