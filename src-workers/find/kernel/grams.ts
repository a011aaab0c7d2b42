// The index's inner loops. Arguments are addresses, as in scan.ts.

/** Turns capitals into small letters and control codes into spaces. It may change 15 bytes past `to`. */
export function foldAscii(from: usize, to: usize): void {
  const space = i8x16.splat(0x20);
  for (let at = from; at < to; at += 16) {
    const block = i8x16.max_u(v128.load(at), space);
    const isCapital = i8x16.lt_u(i8x16.sub(block, i8x16.splat(0x41)), i8x16.splat(26));
    v128.store(at, v128.or(block, v128.and(isCapital, space)));
  }
}

/** Drops NULs, and keeps only the runs of four or more ASCII characters, each with a space after it. Gives the new end. */
export function keepAsciiRuns(from: usize, to: usize): usize {
  let end = from;
  let runStart = from;
  for (let at = from; at < to; at++) {
    const byte = load<i8>(at);
    const isText = byte >= 9;
    store<i8>(end, select<i8>(byte, 0x20, isText));
    const isBreak = i32(!isText) & i32(byte !== 0);
    const afterRun = select<usize>(end + 1, runStart, end - runStart >= 4);
    end = select<usize>(afterRun, end + usize(isText), isBreak);
    runStart = select<usize>(end, runStart, isBreak);
  }
  return end;
}

function halvedCount(bits: usize, half: usize): usize {
  let count: u64 = 0;
  for (let at = bits; at < bits + half; at += 8) count += popcnt(load<u64>(at) | load<u64>(at + half));
  return usize(count);
}

/**
 * Sets a bit at `bits` for each four bytes of the text, and halves the array while at most 35% of it are then set.
 * Gives its size in bytes. `gramsOf` in index/skeleton.ts has the same hash.
 */
export function markGrams(from: usize, to: usize, bits: usize): usize {
  let size: usize = 8;
  while (size < 32768 && size * 2 < to - from) size *= 2;
  memory.fill(bits, 0, size);
  const mask = u32(size) * 8 - 1;
  for (let at = from; at + 4 <= to; at++) {
    const bit = ((load<u32>(at) * 0x9e3779b1) >>> 14) & mask;
    store<u8>(bits + (bit >>> 3), u32(load<u8>(bits + (bit >>> 3))) | (u32(1) << (bit & 7)));
  }
  for (; size > 8 && halvedCount(bits, size / 2) * 100 <= size * 4 * 35; size /= 2)
    for (let at = bits; at < bits + size / 2; at += 8)
      store<u64>(at, load<u64>(at) | load<u64>(at + size / 2));
  return size;
}
