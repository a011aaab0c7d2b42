import { failureOf } from '@shared/failure';
import type { Tags } from '@shared/looks/tags';
import type { LookReader } from './reader';

/** One for each path. A file that stops the reader costs only its own tags. */
export async function tagsOf(reader: LookReader, paths: readonly string[]): Promise<Tags[]> {
  const [first] = paths;
  if (first === undefined) return [];
  try {
    return await reader.ask(first, 'tags', { paths });
  } catch (error) {
    const { code, reason, message } = failureOf(error);
    if (paths.length === 1 || code === 'busy') return paths.map(() => ({ problem: reason ?? message }));
    return (await Promise.all(paths.map((path) => tagsOf(reader, [path])))).flat();
  }
}
