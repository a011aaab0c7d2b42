// Between a whole path, which leads through an archive, and the part of it inside, which has `/` between its parts.
import { join, sep } from 'node:path';

export const wholePath = (file: string, inner: string) => (inner === '' ? file : join(file, inner));

export const innerOf = (file: string, path: string) => path.slice(file.length + 1).replaceAll(sep, '/');
