/** A path as it is shown and matched: the home folder is "~", so that its own name does not match everything in it. */
export function withTilde(path: string, home: string): string {
  const rest = path.slice(home.length);
  return path.startsWith(home) && /^($|[/\\])/.test(rest) ? `~${rest}` : path;
}

export const withoutTilde = (path: string, home: string): string =>
  path.startsWith('~') ? home + path.slice(1) : path;
