const mostKeptBytes = 16_000_000;

/** Lends one buffer again and again, since fresh megabytes for each photo cost a page fault every 4 KB. */
export function scratch(): (length: number) => Buffer {
  let kept: Buffer | undefined;
  return (length) =>
    length > mostKeptBytes
      ? Buffer.allocUnsafeSlow(length)
      : (kept ??= Buffer.allocUnsafeSlow(mostKeptBytes)).subarray(0, length);
}
