// The search's inner loops, in AssemblyScript with 128-bit SIMD. Arguments are addresses in the module's
// memory, and `to` is exclusive. A loop may load up to 128 bytes past `to`, but never reports from there.

const LF: u8 = 0x0a;
const CR: u8 = 0x0d;

export function heapBase(): usize {
  return __heap_base;
}

/** Plain bytes are 9 to 127: ASCII text. As signed numbers, all others are below 9. */
export function findUnplain(from: usize, to: usize): usize {
  const nine = i8x16.splat(9);
  let at = from;
  for (; at < to; at += 64) {
    const low = i8x16.min_s(
      i8x16.min_s(v128.load(at), v128.load(at, 16)),
      i8x16.min_s(v128.load(at, 32), v128.load(at, 48)),
    );
    if (v128.any_true(i8x16.lt_s(low, nine))) break;
  }
  for (; at < to; at += 16) {
    const found = i8x16.bitmask(i8x16.lt_s(v128.load(at), nine));
    if (found) return min(at + ctz(found), to);
  }
  return to;
}

// A needle is its length, the places of its two rarest bytes (three u32), its bytes, and then as many masks.
// A byte fits when (byte | mask) equals the needle's byte, which is how one needle covers both cases.
function fits(at: usize, needle: usize, length: usize): bool {
  for (let index: usize = 0; index < length; index++) {
    if ((load<u8>(at + index) | load<u8>(needle + length + index, 12)) !== load<u8>(needle + index, 12))
      return false;
  }
  return true;
}

function fitting(block: v128, mask: v128, byte: v128): v128 {
  return i8x16.eq(v128.or(block, mask), byte);
}

/** The first place where the needle fits, or `to`. */
export function findNeedle(needle: usize, from: usize, to: usize): usize {
  const length = usize(load<u32>(needle));
  if (from + length > to) return to;
  const last = to - length;
  const placeA = usize(load<u32>(needle, 4));
  const placeB = usize(load<u32>(needle, 8));
  const byteA = i8x16.splat(load<u8>(needle + placeA, 12));
  const byteB = i8x16.splat(load<u8>(needle + placeB, 12));
  const maskA = i8x16.splat(load<u8>(needle + length + placeA, 12));
  const maskB = i8x16.splat(load<u8>(needle + length + placeB, 12));

  for (let at = from; at <= last; at += 64) {
    const a = at + placeA;
    const b = at + placeB;
    const first = v128.and(fitting(v128.load(a), maskA, byteA), fitting(v128.load(b), maskB, byteB));
    const second = v128.and(fitting(v128.load(a, 16), maskA, byteA), fitting(v128.load(b, 16), maskB, byteB));
    const third = v128.and(fitting(v128.load(a, 32), maskA, byteA), fitting(v128.load(b, 32), maskB, byteB));
    const fourth = v128.and(fitting(v128.load(a, 48), maskA, byteA), fitting(v128.load(b, 48), maskB, byteB));
    if (!v128.any_true(v128.or(v128.or(first, second), v128.or(third, fourth)))) continue;
    const low = u32(i8x16.bitmask(first) | (i8x16.bitmask(second) << 16));
    const high = u32(i8x16.bitmask(third) | (i8x16.bitmask(fourth) << 16));
    for (let found = u64(low) | (u64(high) << 32); found; found &= found - 1) {
      const candidate = at + usize(ctz(found));
      if (candidate > last) return to;
      if (fits(candidate, needle, length)) return candidate;
    }
  }
  return to;
}

// The line functions take `wide`: 0 for 8-bit text, 1 for UTF-16 LE and 2 for UTF-16 BE.

function unitOf(byte: u8, wide: i32): v128 {
  return wide ? i16x8.splat(i16(byte) << (wide === 2 ? 8 : 0)) : i8x16.splat(byte);
}

function equal(block: v128, unit: v128, wide: i32): v128 {
  return wide ? i16x8.eq(block, unit) : i8x16.eq(block, unit);
}

/** One bit for each of the 16 bytes at `at` that belongs to an LF or a CR. */
function lineEndBits(at: usize, wide: i32): i32 {
  const block = v128.load(at);
  return i8x16.bitmask(v128.or(equal(block, unitOf(LF, wide), wide), equal(block, unitOf(CR, wide), wide)));
}

/** The first LF or CR, or `to`. */
export function findLineEnd(from: usize, to: usize, wide: i32): usize {
  for (let at = from; at < to; at += 16) {
    const found = lineEndBits(at, wide);
    if (found) return min(at + ctz(found), to);
  }
  return to;
}

/** Just past the last LF or CR, or `from`. It may load 16 bytes before `from`. */
export function findLineStart(from: usize, to: usize, wide: i32): usize {
  for (let at = to; at > from; at -= 16) {
    const found = lineEndBits(at - 16, wide);
    if (found) return max(at + 16 - clz(found), from);
  }
  return from;
}

function sumOfLanes(counts: v128): i32 {
  const sums = i32x4.extadd_pairwise_i16x8_u(i16x8.extadd_pairwise_i8x16_u(counts));
  return (
    i32x4.extract_lane(sums, 0) +
    i32x4.extract_lane(sums, 1) +
    i32x4.extract_lane(sums, 2) +
    i32x4.extract_lane(sums, 3)
  );
}

/** The number of LFs, or -1 unless every byte is plain and none is a CR: two questions in one cheap pass. */
export function countPlainLines(from: usize, to: usize): i32 {
  // Looked up by byte: 1 for LF, and for a CR or a control code enough to fill a saturating counter.
  const weights = i8x16(-1, -1, -1, -1, -1, -1, -1, -1, -1, 0, 1, 0, 0, -1, 0, 0);
  let count = 0;
  let at = from;
  while (at + 64 <= to) {
    const stop = at + (min(to - at, 31 * 64) & ~63);
    let counts = i8x16.splat(0);
    let bits = counts;
    for (; at < stop; at += 64) {
      const a = v128.load(at);
      const b = v128.load(at, 16);
      const c = v128.load(at, 32);
      const d = v128.load(at, 48);
      const first = i8x16.add_sat_u(i8x16.swizzle(weights, a), i8x16.swizzle(weights, b));
      const second = i8x16.add_sat_u(i8x16.swizzle(weights, c), i8x16.swizzle(weights, d));
      counts = i8x16.add_sat_u(counts, i8x16.add_sat_u(first, second));
      bits = v128.or(bits, v128.or(v128.or(a, b), v128.or(c, d)));
    }
    if (i8x16.bitmask(v128.or(counts, bits))) return -1;
    count += sumOfLanes(counts);
  }
  for (; at < to; at++) {
    const byte = load<i8>(at);
    if (byte < 9 || byte === CR) return -1;
    count += i32(byte === LF);
  }
  return count;
}

/** Counts each LF, and each CR that no LF follows. It looks at the unit after `to` to tell. */
export function countLineEnds(from: usize, to: usize, wide: i32): i32 {
  let count = 0;
  let at = from;
  if (!wide) {
    // Most text has no CR, and then a cheaper loop will do. Its 8-bit counters hold 63 rounds.
    const lf = i8x16.splat(LF);
    const cr = i8x16.splat(CR);
    while (at + 64 <= to) {
      const stop = at + (min(to - at, 63 * 64) & ~63);
      let counts = i8x16.splat(0);
      let returns = counts;
      for (let next = at; next < stop; next += 64) {
        const a = v128.load(next);
        const b = v128.load(next, 16);
        const c = v128.load(next, 32);
        const d = v128.load(next, 48);
        counts = i8x16.sub(
          counts,
          i8x16.add(i8x16.add(i8x16.eq(a, lf), i8x16.eq(b, lf)), i8x16.add(i8x16.eq(c, lf), i8x16.eq(d, lf))),
        );
        returns = v128.or(
          returns,
          v128.or(v128.or(i8x16.eq(a, cr), i8x16.eq(b, cr)), v128.or(i8x16.eq(c, cr), i8x16.eq(d, cr))),
        );
      }
      if (v128.any_true(returns)) break;
      count += sumOfLanes(counts);
      at = stop;
    }
  }

  const lf = unitOf(LF, wide);
  const cr = unitOf(CR, wide);
  const step: usize = wide ? 2 : 1;
  for (; at < to; at += 16) {
    const block = v128.load(at);
    const loneReturns = v128.andnot(equal(block, cr, wide), equal(v128.load(at + step), lf, wide));
    let found = i8x16.bitmask(v128.or(equal(block, lf, wide), loneReturns));
    if (to - at < 16) found &= (1 << i32(to - at)) - 1;
    count += popcnt(found);
  }
  return wide ? count >> 1 : count;
}
