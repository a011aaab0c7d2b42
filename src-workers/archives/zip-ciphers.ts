// Encrypts the data of new zip entries. The library that reads zips does this only as a stream, and a writer here
// has to be synchronous.
import { createCipheriv, createHmac, pbkdf2Sync, randomBytes } from 'node:crypto';

export interface ZipLock {
  /** 'classic' is weak, and only for adding to a zip that uses it: many programs read nothing else. */
  readonly cipher: 'aes' | 'classic';
  readonly password: Uint8Array;
}

export interface Cipher {
  /** Comes before the data. */
  readonly header: Buffer;
  /** Takes the data in order. */
  readonly seal: (plain: Buffer) => Buffer;
  /** Comes after it. */
  end(): Buffer;
}

const aes = { saltBytes: 16, keyBytes: 32, checkBytes: 2, rounds: 1000, blockBytes: 16, codeBytes: 10 };

/** WinZip's AES-256. Its counter is little-endian, unlike that of the usual CTR mode, so the blocks are made here. */
export function aesCipher(password: Uint8Array): Cipher {
  const salt = randomBytes(aes.saltBytes);
  const keys = pbkdf2Sync(password, salt, aes.rounds, 2 * aes.keyBytes + aes.checkBytes, 'sha1');
  const blocks = createCipheriv('aes-256-ecb', keys.subarray(0, aes.keyBytes), null).setAutoPadding(false);
  const code = createHmac('sha1', keys.subarray(aes.keyBytes, 2 * aes.keyBytes));
  let counter = 0;
  let spare = Buffer.alloc(0);
  return {
    header: Buffer.concat([salt, keys.subarray(2 * aes.keyBytes)]),
    seal(plain) {
      const blockCount = Math.ceil(Math.max(0, plain.length - spare.length) / aes.blockBytes);
      const counters = Buffer.alloc(blockCount * aes.blockBytes);
      for (let at = 0; at < counters.length; at += aes.blockBytes) counters.writeUIntLE(++counter, at, 6);
      const stream = Buffer.concat([spare, blocks.update(counters)]);
      for (let at = 0; at < plain.length; at++) stream[at] = (stream[at] as number) ^ (plain[at] as number);
      spare = stream.subarray(plain.length);
      const sealed = stream.subarray(0, plain.length);
      code.update(sealed);
      return sealed;
    },
    end: () => code.digest().subarray(0, aes.codeBytes),
  };
}

const crcTable = Int32Array.from({ length: 256 }, (_, byte) => {
  let value = byte;
  for (let bit = 0; bit < 8; bit++) value = value & 1 ? 0xedb88320 ^ (value >>> 1) : value >>> 1;
  return value;
});

const crcStep = (value: number, byte: number) => (crcTable[(value ^ byte) & 0xff] as number) ^ (value >>> 8);

/** PKWARE's first cipher. `check` is the 16 bits by which a reader tells a wrong password. */
export function classicCipher(password: Uint8Array, check: number): Cipher {
  let [first, second, third] = [0x12345678, 0x23456789, 0x34567890];
  function absorb(byte: number): void {
    first = crcStep(first, byte);
    second = (Math.imul(second + (first & 0xff), 134775813) + 1) | 0;
    third = crcStep(third, second >>> 24);
  }
  function seal(plain: Buffer): Buffer {
    const sealed = Buffer.allocUnsafe(plain.length);
    for (let at = 0; at < plain.length; at++) {
      const [byte, key] = [plain[at] as number, (third | 2) & 0xffff];
      sealed[at] = byte ^ (Math.imul(key, key ^ 1) >>> 8);
      absorb(byte);
    }
    return sealed;
  }
  for (const byte of password) absorb(byte);
  const header = randomBytes(12);
  header.writeUInt16LE(check, 10);
  return { header: seal(header), seal, end: () => Buffer.alloc(0) };
}
