// Tells the pictures whose text can be recognised. Search threads run it.

/** Cameras wrap their raw data in a TIFF. */
const rawPhoto = /\.(nef|nrw|cr2|arw|sr[2fw]|dng|pef|3fr|erf|dcr|kdc|iiq|mef|mos)$/i;
const largestIcon = 512;

export function pictureFormat(head: Buffer, name: string): 'png' | 'jpeg' | 'tiff' | undefined {
  if (head.length < 24) return undefined;
  const start = head.readUInt32BE(0);
  if (start === 0x89504e47) return 'png';
  if (start >>> 8 === 0xffd8ff) return 'jpeg';
  return (start === 0x49492a00 || start === 0x4d4d002a) && !rawPhoto.test(name) ? 'tiff' : undefined;
}

/** Whether it is worth telling that this file was not read for its text. An icon is not. */
export function mayBeScan(head: Buffer, name: string): boolean {
  const format = pictureFormat(head, name);
  return format === 'png'
    ? Math.max(head.readUInt32BE(16), head.readUInt32BE(20)) > largestIcon
    : format !== undefined;
}
